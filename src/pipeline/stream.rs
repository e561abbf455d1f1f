//! Text lists of any length: read in blocks of lines, solved on every core, written in order.

use std::io::{Read, Write};

use super::entries::{ascii, outcome, run_lanes};
use super::{Error, Options, in_order};
use crate::grid::{Grid, Notation, Shape, Size};
use crate::locate::BadRow;
use crate::read::{self, Line, MAX_LINE};
use crate::report::{Listing, Source, Tally, Task, Verdict};
use crate::search::{Answer, Lanes};

/// How much of a file [`is_text_list`] looks at.
const HEAD: usize = 64 << 10;

/// Whether a file is a list of several puzzles, one a line, that [`stream_list`] can take. `head` is
/// its first 64 KiB, or all of it if it is shorter.
pub fn is_text_list(head: &[u8], extension: Option<&str>) -> bool {
    let extension = extension.map(str::to_ascii_lowercase);
    head.trim_ascii().contains(&b'\n')
        && read::is_line_list(head, head.len() < HEAD, extension.as_deref())
}

/// Looks into each line of `input` as `options` ask, and writes the reports to each of `outputs` in
/// input order. Memory does not grow with the list. A line that is no puzzle gets a report too.
///
/// ```
/// use sheetdoku::{Listing, Options, Verdict};
///
/// let list = b"0302004001003020\n1100000000000000\n";
/// let mut text = Vec::new();
/// let outputs = &mut [(Listing::Text, &mut text as _)];
/// let tally = sheetdoku::stream_list(&list[..], &Options::default(), outputs)?;
/// assert_eq!(text, b"4312124321343421\tunique\n11..............\tinvalid\n");
/// assert_eq!(tally.count(Verdict::Invalid), 1);
/// # Ok::<(), sheetdoku::Error>(())
/// ```
///
/// # Errors
///
/// If reading or writing fails, or a line is longer than 1 MiB.
pub fn stream_list(
    input: impl Read + Send,
    options: &Options,
    outputs: &mut [(Listing, &mut (dyn Write + Send))],
) -> Result<Tally, Error> {
    let listings: Vec<_> = outputs.iter().map(|(listing, _)| *listing).collect();
    for (listing, out) in outputs.iter_mut() {
        out.write_all(listing.header().as_bytes()).map_err(Error::new)?;
    }
    // Logic takes a thousand times as long as search, so it is shared out in smaller pieces.
    let is_slow = matches!(options.task, Task::Rate | Task::Hint | Task::Explain);
    let size = if is_slow { 2 << 10 } else { 128 << 10 };
    let mut blocks = Blocks { input, size, rest: Vec::new(), lines: 0, ended: false };
    let new_worker = || {
        let lanes = Lanes::new(options.simd);
        let mut worker = Worker { options, listings: &listings, lanes, answers: Vec::new() };
        move |block| worker.work(&block)
    };
    let mut total = Tally::default();
    let deliver = |(texts, tally): (Vec<Vec<u8>>, Tally)| {
        total += tally;
        let mut pairs = outputs.iter_mut().zip(texts);
        pairs.try_for_each(|((_, out), text)| out.write_all(&text)).map_err(Error::new)
    };
    in_order::run(|| blocks.next().transpose(), new_worker, deliver)?;
    Ok(total)
}

/// Whole lines of the input.
struct Block {
    text: Vec<u8>,
    /// The number of the first, from 1.
    first_line: u64,
}

struct Blocks<R> {
    input: R,
    size: u64,
    /// The start of a line that the last block had no room for.
    rest: Vec<u8>,
    lines: u64,
    ended: bool,
}

impl<R: Read> Blocks<R> {
    fn next(&mut self) -> Result<Option<Block>, Error> {
        let mut text = std::mem::take(&mut self.rest);
        while !self.ended {
            let start = text.len();
            text.reserve(self.size as usize);
            let read = self.input.by_ref().take(self.size).read_to_end(&mut text);
            self.ended = read.as_ref().map_or(true, |&read| (read as u64) < self.size);
            read.map_err(Error::new)?;
            if let Some(end) = memchr::memrchr(b'\n', &text[start..]).filter(|_| !self.ended) {
                self.rest = text.split_off(start + end + 1);
                break;
            }
            if memchr::memchr(b'\n', &text[start..]).map_or(text.len(), |it| start + it) > MAX_LINE
            {
                self.ended = true;
                let limit = format!("line {} is longer than {MAX_LINE} bytes", self.lines + 1);
                return Err(Error::new(read::Error::Limit(limit)));
            }
        }
        let first_line = self.lines + 1;
        self.lines += memchr::memchr_iter(b'\n', &text).count() as u64;
        Ok((!text.is_empty()).then_some(Block { text, first_line }))
    }
}

/// One line that is not to be skipped.
enum Entry<'a> {
    /// A 9x9 just as the lanes take it, which is nearly every line there is.
    Bare(&'a [u8; 81]),
    /// A 9x9 that had to be respelt for the lanes.
    Respelt(Box<[u8; 81]>),
    Other(Box<Result<(Grid, Notation), BadRow>>),
}

impl<'a> Entry<'a> {
    fn parse(line: &'a [u8], number: u64, size: Option<Size>) -> Option<Self> {
        let is_cell = |byte: u8| byte.is_ascii_digit() | (byte == b'.');
        if let Ok(cells) = <&[u8; 81]>::try_from(line.strip_suffix(b"\r").unwrap_or(line))
            && size.is_none_or(|size| size.allows(Shape::CLASSIC))
            && cells.iter().fold(true, |all, &byte| all & is_cell(byte))
        {
            return Some(Self::Bare(cells));
        }
        Some(match read::parse_line(line, number, size) {
            Line::Skip => return None,
            Line::Puzzle(grid, notation) => match ascii(&grid) {
                Some(cells) => Self::Respelt(Box::new(cells)),
                None => Self::Other(Box::new(Ok((grid, notation)))),
            },
            Line::Bad(message) => {
                let text = String::from_utf8_lossy(line).trim().to_owned();
                Self::Other(Box::new(Err(BadRow { text, message })))
            }
        })
    }

    fn cells(&self) -> Option<&[u8; 81]> {
        match self {
            Self::Bare(cells) => Some(cells),
            Self::Respelt(cells) => Some(cells),
            Self::Other(_) => None,
        }
    }

    fn puzzle(&self) -> Result<(Grid, Notation), BadRow> {
        let grid = |cells: &[u8; 81]| {
            let values = cells.map(|byte| byte.saturating_sub(b'0'));
            Ok((Grid::from_values(Shape::CLASSIC, &values), Notation::Numbers))
        };
        match self {
            Self::Bare(cells) => grid(cells),
            Self::Respelt(cells) => grid(cells),
            Self::Other(puzzle) => (**puzzle).clone(),
        }
    }
}

struct Worker<'a> {
    options: &'a Options,
    listings: &'a [Listing<'a>],
    lanes: Lanes,
    answers: Vec<Answer>,
}

impl Worker<'_> {
    /// The text of each listing for the block, and its verdicts.
    fn work(&mut self, block: &Block) -> (Vec<Vec<u8>>, Tally) {
        let Self { options, listings, .. } = *self;
        let ends = memchr::memchr_iter(b'\n', &block.text).chain([block.text.len()]);
        let lines =
            ends.scan(0, |start, end| block.text.get(std::mem::replace(start, end + 1)..end));
        let entries: Vec<_> = (block.first_line..)
            .zip(lines)
            .filter_map(|(number, line)| Some((number, Entry::parse(line, number, options.size)?)))
            .collect();
        let puzzles: Vec<_> = entries.iter().filter_map(|(_, entry)| entry.cells()).collect();
        run_lanes(&mut self.lanes, &puzzles, options, &mut self.answers);

        let mut texts = vec![Vec::new(); listings.len()];
        let mut tally = Tally::default();
        let mut answers = self.answers.iter();
        let is_plain =
            listings.iter().all(|it| matches!(it, Listing::Text | Listing::Messages { .. }));
        for (number, entry) in &entries {
            let answer = entry.cells().and_then(|_| answers.next());
            let outputs = listings.iter().zip(&mut texts);
            if let Some(answer) = answer.filter(|answer| is_plain && answer.count > 0)
                && matches!(options.task, Task::Solve | Task::Count(_))
            {
                let verdict = if answer.count == 1 { Verdict::Unique } else { Verdict::Multiple };
                tally += verdict;
                for (_, text) in outputs.filter(|(listing, _)| **listing == Listing::Text) {
                    write_plain(answer, verdict, options.task, text);
                }
                continue;
            }
            let source = Source { line: Some(*number), ..Source::default() };
            let outcome = answer.map(|answer| outcome(answer, options.task));
            let report = options.inquiry(*number).entry(source, entry.puzzle(), outcome);
            tally += report.verdict();
            outputs.for_each(|(listing, text)| listing.write(&report, text));
        }
        (texts, tally)
    }
}

/// What [`Listing::Text`] writes for a solved entry, without the cost of a report.
fn write_plain(answer: &Answer, verdict: Verdict, task: Task, text: &mut Vec<u8>) {
    if let Task::Count(limit) = task {
        text.extend(itoa::Buffer::new().format(answer.count.min(limit)).as_bytes());
    } else {
        text.extend(&answer.solution);
        text.push(b'\t');
        text.extend(verdict.as_str().as_bytes());
    }
    text.push(b'\n');
}
