//! The JSON object that `--report` prints.

use serde_json::{Map, Value};

/// Named values, in the order that they were added.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report(Map<String, Value>);

impl Report {
    /// Adds a number, a boolean, a string or a list of those.
    pub fn field(&mut self, name: &str, value: impl Into<Value>) {
        self.0.insert(name.to_owned(), value.into());
    }

    /// Adds a list with an object for each of `items`, whose fields `describe` gives.
    pub fn list<T>(
        &mut self,
        name: &str,
        items: impl IntoIterator<Item = T>,
        describe: impl Fn(T, &mut Self),
    ) {
        let object = |item| {
            let mut report = Self::default();
            describe(item, &mut report);
            Value::Object(report.0)
        };
        self.field(name, items.into_iter().map(object).collect::<Vec<_>>());
    }

    pub(crate) fn into_json(self) -> String {
        Value::Object(self.0).to_string()
    }
}
