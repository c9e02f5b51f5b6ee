//! Links to the present moment, and the HTML that embeds it.

use super::App;
use crate::platform;

/// Web servers refuse a longer address.
const LONGEST_LINK: usize = 8000;

impl App {
    /// `query` with the theme and the size of text, if the user has chosen them.
    pub fn with_look(&self, query: String) -> String {
        let listing = self.player.scene().listing();
        let mut pairs = form_urlencoded::Serializer::for_suffix(query, 0);
        for (name, value) in self.settings.parameters() {
            if !listing.has_option(name) {
                pairs.append_pair(name, &value);
            }
        }
        pairs.finish()
    }

    fn link(&self) -> String {
        let address = platform::page_address().unwrap_or_default();
        format!("{address}?{}", self.with_look(self.player.query()))
    }

    pub(super) fn copy_link(&mut self) {
        self.copy(self.link(), "Copied a link to this moment");
        self.warn_if_unshareable();
    }

    pub(super) fn copy_embedding(&mut self) {
        let quoted =
            |text: &str| text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;");
        let (source, title) =
            (quoted(&(self.link() + "&embed")), quoted(self.player.scene().listing().title));
        let snippet = format!(
            r#"<iframe src="{source}" title="{title}" width="720" height="450" style="border: 0; max-width: 100%" loading="lazy" allow="clipboard-write" allowfullscreen></iframe>"#
        );
        self.copy(snippet, "Copied the HTML for another page");
        self.warn_if_unshareable();
    }

    fn warn_if_unshareable(&mut self) {
        let flaw = match self.player.linked_file() {
            Some(file) => format!("it names the file {file}, but does not hold it"),
            None if self.link().len() > LONGEST_LINK => {
                "it holds too many edits for a server".into()
            }
            None => return,
        };
        self.warn(&format!("this link will not open for others: {flaw}"));
    }
}
