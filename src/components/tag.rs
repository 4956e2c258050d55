//! Builds elements. Yew's `html!` writes out the code for each element anew,
//! which made the download several kilobytes larger.

use std::rc::Rc;

use yew::prelude::*;
use yew::virtual_dom::{Key, Listener, ListenerKind, VList, VTag};

/// An element being built. It becomes `Html` with `into`.
pub struct Tag(Rc<VTag>);

pub fn tag(name: &'static str) -> Tag {
    Tag(Rc::new(VTag::new(name)))
}

pub fn div(class: &'static str) -> Tag {
    tag("div").class(class)
}

impl Tag {
    pub fn class(self, class: &'static str) -> Self {
        self.attr_if(!class.is_empty(), "class", class)
    }

    /// The classes whose conditions hold.
    pub fn classes(self, classes: &[(&str, bool)]) -> Self {
        let mut names = String::new();
        for (name, _) in classes.iter().filter(|(_, applies)| *applies) {
            names += name;
            names += " ";
        }
        self.attr("class", names)
    }

    pub fn attr(mut self, name: &'static str, value: impl Into<AttrValue>) -> Self {
        self.element().add_attribute(name, value.into());
        self
    }

    pub fn attrs(self, pairs: &[(&'static str, &'static str)]) -> Self {
        pairs.iter().fold(self, |tag, &(name, value)| tag.attr(name, value))
    }

    pub fn attr_if(self, applies: bool, name: &'static str, value: &'static str) -> Self {
        if applies { self.attr(name, value) } else { self }
    }

    /// Hides it from screen readers.
    pub fn decorative(self) -> Self {
        self.attr("aria-hidden", "true")
    }

    /// An element whose key changes is made afresh.
    pub fn key(mut self, key: &str) -> Self {
        self.element().key = Some(Key::from(key));
        self
    }

    pub fn value(mut self, value: String) -> Self {
        self.element().set_value(value);
        self
    }

    pub fn checked(mut self, is_checked: bool) -> Self {
        self.element().set_checked(is_checked);
        self
    }

    pub fn on(mut self, kind: ListenerKind, callback: Callback<Event>) -> Self {
        self.element().add_listener(Rc::new(Handler { kind, callback }));
        self
    }

    pub fn child(mut self, child: impl Into<Html>) -> Self {
        self.element().add_child(child.into());
        self
    }

    /// Text that may change. It is made afresh, as centred text that slides is a layout shift.
    pub fn changing_text(self, text: String) -> Self {
        self.child(tag("span").key(&text).child(text))
    }

    /// An absent child keeps its place, so that the others are not rebuilt.
    pub fn maybe(self, child: Option<impl Into<Html>>) -> Self {
        self.child(child.map(Into::into).unwrap_or_default())
    }

    fn element(&mut self) -> &mut VTag {
        Rc::get_mut(&mut self.0).expect("a tag has one owner")
    }
}

/// Several siblings as one node.
pub fn list(children: Vec<Html>) -> Html {
    VList::with_children(children, None).into()
}

impl From<Tag> for Html {
    fn from(tag: Tag) -> Self {
        Self::VTag(tag.0)
    }
}

struct Handler {
    kind: ListenerKind,
    callback: Callback<Event>,
}

impl Listener for Handler {
    fn kind(&self) -> ListenerKind {
        self.kind.clone()
    }

    fn handle(&self, event: Event) {
        self.callback.emit(event);
    }

    fn passive(&self) -> bool {
        false
    }
}
