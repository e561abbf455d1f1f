//! Lenient reading of XML elements and their attributes.

use std::borrow::Cow;
use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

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

/// Whether a boolean attribute is set. `None` if the element lacks it.
pub(super) fn flag(element: &BytesStart, name: &str) -> Option<bool> {
    attributes(element).find(|&(key, _)| key == name).map(|(_, it)| it == "1" || it == "true")
}

/// The events of a document, up to its end or its first flaw. An empty element opens and closes.
pub(super) fn events(xml: &str) -> impl Iterator<Item = Event<'_>> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    std::iter::from_fn(move || reader.read_event().ok().filter(|event| *event != Event::Eof))
}

/// The elements of a document that have this name after their prefix.
pub(super) fn elements<'a>(xml: &'a str, name: &str) -> impl Iterator<Item = BytesStart<'a>> {
    events(xml).filter_map(move |event| match event {
        Event::Start(element) if element.local_name().as_ref() == name => Some(element),
        _ => None,
    })
}

/// A reader for a document too large to hold, on which an empty element opens and closes.
pub(super) fn stream<R>(xml: R) -> Reader<R> {
    let mut reader = Reader::from_reader(xml);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().check_end_names = false;
    reader
}
