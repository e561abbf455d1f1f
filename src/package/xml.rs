//! Reading XML as spans of its own text, and changing it without disturbing the rest.

use std::borrow::Cow;
use std::ops::Range;

use quick_xml::events::Event;
use quick_xml::events::attributes::{Attribute, Attributes};
use quick_xml::{Reader, XmlVersion};

use super::{Error, Result};

/// Deep enough for a style inside `mc:AlternateContent`. Deeper elements stay as unparsed content,
/// which also bounds the recursion when a tree is dropped.
const DEPTH: usize = 5;

/// An element, and where it stands in its document.
#[derive(Debug)]
pub(super) struct Element<'a> {
    document: &'a str,
    /// With its prefix.
    name: &'a str,
    start_tag: Range<usize>,
    /// Empty for a self-closed element.
    end_tag: Range<usize>,
    pub children: Vec<Element<'a>>,
}

impl<'a> Element<'a> {
    /// The root of `document`. Readers differ in what they make of malformed XML, so there is no
    /// safe way to change it, and it is refused.
    pub(super) fn parse(document: &'a str) -> Result<Self> {
        let mut open: Vec<Self> = Vec::new();
        let mut too_deep = 0_usize;
        let mut events = Events::new(document);
        loop {
            let closed = match events.next()? {
                (Event::Decl(_), _) if !open.is_empty() => return Err(malformed()),
                (Event::DocType(_), _) => return Err(malformed()),
                (Event::Start(tag) | Event::Empty(tag), _)
                    if tag.attributes().any(|attribute| attribute.is_err()) =>
                {
                    return Err(malformed());
                }
                (Event::Start(_), _) if open.len() == DEPTH => {
                    too_deep += 1;
                    None
                }
                (Event::Empty(_), _) if open.len() == DEPTH => None,
                (Event::End(_), _) if too_deep > 0 => {
                    too_deep -= 1;
                    None
                }
                (Event::Start(tag), span) => {
                    open.push(Self::from_tag(document, span, tag.name().into_inner().len()));
                    None
                }
                (Event::Empty(tag), span) => {
                    Some(Self::from_tag(document, span, tag.name().into_inner().len()))
                }
                (Event::End(_), end_tag) => open.pop().map(|element| Self { end_tag, ..element }),
                (Event::Eof, _) => return Err(Error::Xml("a part ends too early".into())),
                _ => None,
            };
            match (closed, open.last_mut()) {
                (Some(element), Some(parent)) => parent.children.push(element),
                (Some(root), None) => return events.finish().map(|()| root),
                (None, _) => {}
            }
        }
    }

    /// The element that starts with this tag, as if it had no content.
    pub(super) fn from_tag(document: &'a str, start_tag: Range<usize>, name_length: usize) -> Self {
        let name = &document[start_tag.start + 1..][..name_length];
        let end_tag = start_tag.end..start_tag.end;
        Self { document, name, start_tag, end_tag, children: Vec::new() }
    }

    pub(super) fn local_name(&self) -> &'a str {
        &self.name[self.prefix().len()..]
    }

    /// The prefix with its colon, or nothing.
    pub(super) fn prefix(&self) -> &'a str {
        &self.name[..self.name.find(':').map_or(0, |colon| colon + 1)]
    }

    pub(super) fn child(&self, local_name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.local_name() == local_name)
    }

    /// The children of the child with this name, if there is one.
    pub(super) fn items(&self, local_name: &str) -> &[Self] {
        self.child(local_name).map_or(&[], |list| &list.children)
    }

    /// The children of an index such as the list of sheets, which must all be plain entries with one
    /// of these names.
    pub(super) fn entries(&self, local_names: &[&str]) -> Result<&[Self]> {
        let is_plain = |it: &Self| it.children.is_empty() && local_names.contains(&it.local_name());
        self.children.iter().all(is_plain).then_some(&*self.children).ok_or_else(malformed)
    }

    /// The whole element as it is written.
    pub(super) fn outer(&self) -> &'a str {
        &self.document[self.span()]
    }

    /// What stands between the tags, as it is written.
    pub(super) fn inner(&self) -> &'a str {
        &self.document[self.start_tag.end..self.end_tag.start]
    }

    fn span(&self) -> Range<usize> {
        self.start_tag.start..self.end_tag.end
    }

    pub(super) fn attributes(&self) -> impl Iterator<Item = Attribute<'a>> + use<'a> {
        let tag = &self.document[self.start_tag.start + 1..self.start_tag.end - 1];
        let mut attributes = Attributes::new(tag.strip_suffix('/').unwrap_or(tag), self.name.len());
        attributes.with_checks(false);
        attributes.map_while(|attribute| attribute.ok())
    }

    fn raw_attribute(&self, name: &str) -> Option<Attribute<'a>> {
        self.attributes().find(|attribute| attribute.key.into_inner() == name)
    }

    pub(super) fn attribute(&self, name: &str) -> Option<Cow<'a, str>> {
        self.raw_attribute(name)?.normalized_value(XmlVersion::Implicit1_0).ok()
    }

    pub(super) fn number<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.attribute(name)?.trim().parse().ok()
    }

    pub(super) fn flag(&self, name: &str) -> bool {
        self.attribute(name).is_some_and(|value| matches!(value.trim(), "1" | "true"))
    }

    /// Where `name="value"` stands, with the white space before it.
    fn attribute_span(&self, name: &str) -> Option<Range<usize>> {
        let Attribute { key, value } = self.raw_attribute(name)?;
        // Both are slices of the document, so their addresses give their places in it.
        let offset = |part: &str| part.as_ptr().addr() - self.document.as_ptr().addr();
        let start = self.document[..offset(key.into_inner())].trim_end().len();
        Some(start..offset(&value) + value.len() + 1)
    }
}

fn malformed() -> Error {
    Error::Xml("a part is malformed".into())
}

/// The events of a document, each with its span.
pub(super) struct Events<'a> {
    reader: Reader<&'a [u8]>,
    /// The length of a byte order mark, which the reader's positions would not count.
    skipped: usize,
}

impl<'a> Events<'a> {
    pub(super) fn new(document: &'a str) -> Self {
        let body = document.trim_start_matches('\u{feff}');
        Self { reader: Reader::from_str(body), skipped: document.len() - body.len() }
    }

    pub(super) fn next(&mut self) -> Result<(Event<'a>, Range<usize>)> {
        let start = self.position();
        let event = self.reader.read_event().map_err(|error| Error::Xml(error.to_string()))?;
        Ok((event, start..self.position()))
    }

    /// Fails if the root element is followed by more than comments and white space.
    fn finish(mut self) -> Result<()> {
        loop {
            match self.next()?.0 {
                Event::Eof => return Ok(()),
                Event::Start(_) | Event::Empty(_) | Event::Decl(_) => return Err(malformed()),
                _ => {}
            }
        }
    }

    fn position(&self) -> usize {
        self.skipped + self.reader.buffer_position() as usize
    }
}

/// Changes to one document. They must not overlap; insertions at one place keep their order.
pub(super) struct Patch<'a> {
    document: &'a str,
    edits: Vec<(Range<usize>, String)>,
}

impl<'a> Patch<'a> {
    pub(super) fn new(document: &'a str) -> Self {
        Self { document, edits: Vec::new() }
    }

    /// `value` must need no escaping.
    pub(super) fn set_attribute(&mut self, element: &Element, name: &str, value: impl ToString) {
        let after_name = element.start_tag.start + 1 + element.name.len();
        let span = element.attribute_span(name).unwrap_or(after_name..after_name);
        self.edits.push((span, format!(" {name}=\"{}\"", value.to_string())));
    }

    pub(super) fn remove_attribute(&mut self, element: &Element, name: &str) {
        self.edits.extend(element.attribute_span(name).map(|span| (span, String::new())));
    }

    pub(super) fn remove(&mut self, element: &Element) {
        self.edits.push((element.span(), String::new()));
    }

    /// Adds `xml`, whose tags have no prefix, as the last children of `parent`. At most once for
    /// each parent.
    pub(super) fn append(&mut self, parent: &Element, xml: &str) {
        let xml = with_prefix(xml, parent.prefix());
        let end = parent.end_tag.start;
        self.edits.push(if parent.end_tag.is_empty() {
            (end - "/>".len()..end, format!(">{xml}</{}>", parent.name))
        } else {
            (end..end, xml.into_owned())
        });
    }

    /// Adds `xml`, whose tags have no prefix, to `parent` after the last child that is named in
    /// `earlier`: schemas fix the order of children. `parent` must not be self-closed.
    pub(super) fn insert_after(&mut self, parent: &Element, earlier: &[&str], xml: &str) {
        let before = parent.children.iter().rfind(|child| earlier.contains(&child.local_name()));
        let at = before.map_or(parent.start_tag.end, |child| child.end_tag.end);
        self.edits.push((at..at, with_prefix(xml, parent.prefix()).into_owned()));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.edits.is_empty()
    }

    pub(super) fn apply(mut self) -> String {
        self.edits.sort_by_key(|(span, _)| (span.start, span.end));
        let added: usize = self.edits.iter().map(|(_, text)| text.len()).sum();
        let mut patched = String::with_capacity(self.document.len() + added);
        let mut copied = 0;
        for (span, text) in &self.edits {
            patched.push_str(&self.document[copied..span.start]);
            patched.push_str(text);
            copied = span.end;
        }
        patched + &self.document[copied..]
    }
}

/// `xml` with `prefix` on every tag.
pub(super) fn with_prefix<'a>(xml: &'a str, prefix: &str) -> Cow<'a, str> {
    if prefix.is_empty() {
        return xml.into();
    }
    let tags = xml.split('<').skip(1).map(|tag| match tag.strip_prefix('/') {
        Some(closing) => format!("</{prefix}{closing}"),
        None => format!("<{prefix}{tag}"),
    });
    tags.collect::<String>().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_keeps_prefixes_and_everything_it_does_not_touch() {
        let document = "\u{feff}<x:a> <!-- é --><x:b n = '1' m=\"&amp;\"/><x:c k='2'>t</x:c></x:a>";
        let root = Element::parse(document).unwrap();
        let (b, c) = (&root.children[0], &root.children[1]);
        assert_eq!(b.attribute("m").as_deref(), Some("&"));
        let mut patch = Patch::new(document);
        patch.set_attribute(b, "n", 5);
        patch.append(b, "<d>u</d>");
        patch.remove_attribute(c, "k");
        patch.set_attribute(c, "new", "v");
        patch.insert_after(&root, &["b"], "<e/>");
        assert_eq!(
            patch.apply(),
            "\u{feff}<x:a> <!-- é --><x:b n=\"5\" m=\"&amp;\"><x:d>u</x:d></x:b><x:e/>\
             <x:c new=\"v\">t</x:c></x:a>"
        );
    }

    #[test]
    fn deep_and_broken_documents_are_survived() {
        let deep = "<a>".repeat(100_000) + &"</a>".repeat(100_000);
        assert_eq!(Element::parse(&deep).unwrap().outer().len(), deep.len());
        for broken in [
            "<a><b></a>",
            "<a>",
            "<a/><a/>",
            "<a><?xml version='1.0'?></a>",
            "<a b c='1'/>",
            "<a b='1' b='2'/>",
        ] {
            assert!(Element::parse(broken).is_err(), "{broken}");
        }
    }
}
