//! Attributes of XML elements.

use std::borrow::Cow;
use std::str::FromStr;

use quick_xml::XmlVersion;
use quick_xml::events::BytesStart;

/// Each attribute's name without its prefix, and its value. Malformed ones are left out.
pub(super) fn attributes<'a>(
    element: &'a BytesStart,
) -> impl Iterator<Item = (&'a str, Cow<'a, str>)> {
    let mut all = element.attributes();
    all.with_checks(false);
    all.map_while(Result::ok).filter_map(|attribute| {
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
        Some((attribute.key.local_name().into_inner(), value))
    })
}

/// The attribute called `name`, if it can be read as a `T`.
pub(super) fn attribute<T: FromStr>(element: &BytesStart, name: &str) -> Option<T> {
    attributes(element).find(|&(key, _)| key == name)?.1.parse().ok()
}
