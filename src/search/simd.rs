//! The choice of instruction set.

use std::fmt;
use std::str::FromStr;

use super::lanes::Kernel;

/// An instruction set that the 9x9 engines can run on. All of them give the same answers.
///
/// Asking for one that this CPU lacks is safe: the portable code runs in its place.
///
/// ```
/// use sheetdoku::Simd;
///
/// assert!(Simd::best().is_available());
/// assert_eq!("portable".parse(), Ok(Simd::Portable));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Simd {
    /// 512-bit vectors, on x86-64 from Intel's Ice Lake and AMD's Zen 4.
    Avx512,
    /// 256-bit vectors, on most x86-64 CPUs since 2013.
    Avx2,
    /// 128-bit vectors, on 64-bit Arm.
    Neon,
    /// Plain Rust, for every CPU.
    Portable,
    /// 128-bit vectors, in WebAssembly that was compiled with the target feature `simd128`.
    Simd128,
}

impl Simd {
    /// Fastest first.
    const ALL: [Self; 5] = [Self::Avx512, Self::Avx2, Self::Neon, Self::Simd128, Self::Portable];

    /// The fastest that this CPU has.
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }

    /// Whether this CPU has it.
    pub fn is_available(self) -> bool {
        Kernel::checked(self).is_some()
    }

    pub(super) fn available() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|simd| simd.is_available())
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Simd128 => "simd128",
            Self::Portable => "portable",
        }
    }
}

impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no [`Simd`] that this CPU has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseSimdError {
    /// There is no instruction set of this name.
    #[error("{0:?} is no engine path; this CPU has {list}", list = list_available())]
    Unknown(String),
    /// This CPU lacks the instruction set.
    #[error("this CPU lacks {0}; it has {list}", list = list_available())]
    Unavailable(Simd),
}

fn list_available() -> String {
    Simd::available().map(Simd::name).collect::<Vec<_>>().join(", ")
}

/// Takes `avx512`, `avx2`, `neon`, `simd128` or `portable`, if this CPU has it.
impl FromStr for Simd {
    type Err = ParseSimdError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match Self::ALL.into_iter().find(|simd| simd.name().eq_ignore_ascii_case(text.trim())) {
            Some(simd) if simd.is_available() => Ok(simd),
            Some(simd) => Err(ParseSimdError::Unavailable(simd)),
            None => Err(ParseSimdError::Unknown(text.to_owned())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_that_the_cpu_lacks_is_an_error() {
        // No CPU has both.
        let lacking = if Simd::Neon.is_available() { "avx2" } else { "neon" };
        let message = lacking.parse::<Simd>().unwrap_err().to_string();
        assert!(message.starts_with(&format!("this CPU lacks {lacking}; it has ")), "{message}");
        assert_eq!("sse".parse::<Simd>(), Err(ParseSimdError::Unknown("sse".into())));
        assert_eq!(Simd::best().to_string().parse(), Ok(Simd::best()));
    }
}
