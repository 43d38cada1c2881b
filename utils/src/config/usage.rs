//! How a value of a Rust type is typed after `config set KEY`.

use serde::de::value::Error;
use serde::de::{DeserializeOwned, Deserializer, Error as _, Visitor};

/// What stands for the value in a hint. Without `--yaml`, a list or a map would be stored as text.
pub(crate) fn usage_of<T: DeserializeOwned>() -> &'static str {
    let mut usage = "VALUE";
    // It fails, having noted what the type asked for.
    let _ = T::deserialize(Probe(&mut usage));
    usage
}

struct Probe<'a>(&'a mut &'static str);

impl<'de> Deserializer<'de> for Probe<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(Error::custom("a probe has no value"))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        *self.0 = "'[VALUE, VALUE]' --yaml";
        self.deserialize_any(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        *self.0 = "'{NAME: VALUE}' --yaml";
        self.deserialize_any(visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        self.deserialize_map(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit unit_struct
        tuple_struct enum identifier ignored_any
    }
}

#[test]
fn only_lists_and_maps_need_yaml() {
    #[derive(serde::Deserialize)]
    struct Smtp {
        _host: String,
    }
    assert_eq!([usage_of::<String>(), usage_of::<Option<u16>>()], ["VALUE"; 2]);
    assert_eq!([usage_of::<Vec<String>>(), usage_of::<Option<[u8; 2]>>()], ["'[VALUE, VALUE]' --yaml"; 2]);
    assert_eq!(usage_of::<Smtp>(), "'{NAME: VALUE}' --yaml");
}
