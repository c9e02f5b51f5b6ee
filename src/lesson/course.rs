//! A course: a title, and lessons in order. It holds just what its front page shows.

use serde_json::Value;

use crate::canvas::font::Typeface;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Course {
    pub title: String,
    pub summary: String,
    pub entries: Vec<Entry>,
    /// A font of one of the lessons, if the front page has letters that ours lack.
    pub font: Option<String>,
}

/// One lesson, which is not read until it is opened.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// What a link calls it: its file's name, without the ending.
    pub name: String,
    pub file: String,
    pub title: String,
    pub summary: String,
    pub pages: usize,
}

impl Course {
    /// The lesson of this name. A link may have the ending too.
    pub fn entry(&self, name: &str) -> Option<&Entry> {
        let by_file = || self.entries.iter().find(|it| crate::scene::file_name(&it.file) == name);
        self.entries.iter().find(|entry| entry.name == name).or_else(by_file)
    }

    /// A font that cannot be read is for its lesson to tell of.
    pub fn load_font(&self) -> Option<Typeface> {
        super::files::read_font(self.font.as_ref()?).ok()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn to_json(&self) -> Value {
        let lessons = self.entries.iter().map(|Entry { name, file, title, summary, pages }| {
            serde_json::json!({ "name": name, "file": file, "title": title, "summary": summary, "pages": pages })
        });
        serde_json::json!({ "title": self.title, "summary": self.summary, "font": self.font, "lessons": Value::from_iter(lessons) })
    }

    #[cfg(target_arch = "wasm32")]
    pub fn from_json(course: &Value) -> Self {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let entry = |lesson: &Value| Entry {
            name: text(&lesson["name"]),
            file: text(&lesson["file"]),
            title: text(&lesson["title"]),
            summary: text(&lesson["summary"]),
            pages: lesson["pages"].as_u64().unwrap_or(1) as usize,
        };
        let entries = course["lessons"].as_array().into_iter().flatten().map(entry).collect();
        let font = course["font"].as_str().map(String::from);
        Self { title: text(&course["title"]), summary: text(&course["summary"]), entries, font }
    }
}
