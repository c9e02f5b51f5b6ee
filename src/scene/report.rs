//! The JSON object that `--report` prints.

use serde_json::{Map, Value};

/// Named values, in the order that they were added.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report(Map<String, Value>);

impl Report {
    /// Adds a number, a boolean, a string, a point or a list of those.
    pub fn field(&mut self, name: &str, value: impl Into<Value>) {
        let mut value = value.into();
        drop_empty_fractions(&mut value);
        self.0.insert(name.to_owned(), value);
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

    pub(crate) fn fields(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    pub(crate) fn into_json(self) -> String {
        Value::Object(self.0).to_string()
    }
}

/// Writes 3.0 as 3, so that a script need not know which type a scene keeps its numbers in.
fn drop_empty_fractions(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_empty_fractions),
        Value::Number(number) if number.is_f64() => {
            let exact = number.as_f64().unwrap_or_default();
            if exact as i64 as f64 == exact && exact.abs() < i64::MAX as f64 {
                *value = (exact as i64).into();
            }
        }
        _ => {}
    }
}
