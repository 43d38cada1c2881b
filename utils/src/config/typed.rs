//! Reading a config value as a Rust type, however its scalars were quoted.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde_json::Value;

/// Reads a value as `T`. At any depth, a number or boolean can be read as its characters, and text as the
/// number or boolean that it spells.
pub fn from_value<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    T::deserialize(Lenient { value: value.clone(), path: String::new() }).map_err(|error| error.to_string())
}

#[derive(Debug)]
struct Error {
    message: String,
    path: String,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path.strip_prefix('.').unwrap_or(&self.path) {
            "" => f.write_str(&self.message),
            path => write!(f, "at `{path}`: {}", self.message),
        }
    }
}

impl std::error::Error for Error {}

impl de::Error for Error {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self { message: message.to_string(), path: String::new() }
    }
}

struct Lenient {
    value: Value,
    path: String,
}

impl Lenient {
    fn convert(self, convert: impl FnOnce(&Value) -> Option<Value>) -> Self {
        Self { value: convert(&self.value).unwrap_or(self.value), path: self.path }
    }

    /// Reads the value, giving an error the innermost path.
    fn read<T>(self, read: impl FnOnce(Value, &str) -> Result<T, Error>) -> Result<T, Error> {
        read(self.value, &self.path)
            .map_err(|error| if error.path.is_empty() { Error { path: self.path, ..error } } else { error })
    }
}

fn entries<'de>(
    map: serde_json::Map<String, Value>,
    path: &str,
) -> MapDeserializer<'de, impl Iterator<Item = (Lenient, Lenient)>, Error> {
    MapDeserializer::new(map.into_iter().map(move |(key, value)| {
        let inner = Lenient { value, path: format!("{path}.{key}") };
        (Lenient { value: key.into(), path: path.to_owned() }, inner)
    }))
}

fn as_text(value: &Value) -> Option<Value> {
    (value.is_number() || value.is_boolean()).then(|| value.to_string().into())
}

fn as_integer(value: &Value) -> Option<Value> {
    let text = value.as_str()?;
    // `0644` is 644 to one reader and 420 to another.
    let digits = text.trim_start_matches(['+', '-']);
    if digits.len() > 1 && digits.starts_with('0') {
        return None;
    }
    text.parse::<u64>().map(Value::from).or_else(|_| text.parse::<i64>().map(Value::from)).ok()
}

fn as_float(value: &Value) -> Option<Value> {
    serde_json::Number::from_f64(value.as_str()?.parse().ok()?).map(Value::Number)
}

fn as_bool(value: &Value) -> Option<Value> {
    match value.as_str()?.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true.into()),
        "false" | "no" | "off" => Some(false.into()),
        _ => None,
    }
}

macro_rules! converting {
    ($convert:ident: $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.convert($convert).deserialize_any(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Lenient {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.read(|value, path| match value {
            Value::Array(items) => {
                let item = |(index, value)| Lenient { value, path: format!("{path}[{index}]") };
                SeqDeserializer::new(items.into_iter().enumerate().map(item)).deserialize_any(visitor)
            }
            Value::Object(map) => entries(map, path).deserialize_any(visitor),
            scalar => scalar.deserialize_any(visitor).map_err(de::Error::custom),
        })
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.value.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.convert(as_text).read(|value, path| match value {
            Value::Object(map) if map.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(entries(map, path)))
            }
            other => other.deserialize_enum(name, variants, visitor).map_err(de::Error::custom),
        })
    }

    converting!(as_text: deserialize_str deserialize_string deserialize_char);
    converting!(as_bool: deserialize_bool);
    converting!(as_float: deserialize_f32 deserialize_f64);
    converting!(as_integer: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_i128);
    converting!(as_integer: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128);

    serde::forward_to_deserialize_any! {
        bytes byte_buf unit unit_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl IntoDeserializer<'_, Error> for Lenient {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
