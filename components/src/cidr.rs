//! IPv4 address ranges.

use std::fmt;
use std::net::Ipv4Addr;
use std::str::FromStr;

use ipnet::Ipv4Net;
use serde::{Deserialize, Deserializer, de};
use utils::program::Expr;
use utils::{Input, Problem, ToExpr};

/// An IPv4 range such as `10.0.0.0/16`. It can be read from config, and passed wherever text is wanted.
///
/// ```
/// # use microstack_components::Cidr;
/// let network: Cidr = "10.0.0.0/16".parse()?;
/// let subnet = network.subnet(24, 3)?;
/// assert_eq!(subnet.to_string(), "10.0.3.0/24");
/// assert!(network.contains(subnet));
/// # utils::Result::<()>::Ok(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cidr(Ipv4Net);

impl Cidr {
    /// For the ranges that are written in this crate, whose host bits are clear.
    #[cfg(any(feature = "aws", feature = "azure"))]
    pub(crate) const fn constant([a, b, c, d]: [u8; 4], prefix_len: u8) -> Self {
        Self(Ipv4Net::new_assert(Ipv4Addr::new(a, b, c, d), prefix_len))
    }

    /// The number after the slash.
    pub fn prefix_len(self) -> u8 {
        self.0.prefix_len()
    }

    /// How many addresses it has.
    pub fn size(self) -> u64 {
        1 << (32 - self.prefix_len())
    }

    /// Whether all of `other` is inside it.
    pub fn contains(self, other: Self) -> bool {
        self.0.contains(&other.0)
    }

    /// Whether the two share any address.
    pub fn overlaps(self, other: Self) -> bool {
        self.contains(other) || other.contains(self)
    }

    /// The subnet at `index`, from 0, when it is cut into ranges of `prefix_len`.
    #[track_caller]
    pub fn subnet(self, prefix_len: u8, index: u32) -> Result<Self, Problem> {
        let subnet = Ipv4Net::new(self.0.network(), prefix_len).ok().and_then(|first| {
            let start = self.offset(u64::from(index) * Self(first).size())?;
            Ipv4Net::new(start, prefix_len).ok().map(Self)
        });
        match subnet {
            Some(subnet) if self.contains(subnet) => Ok(subnet),
            _ => Err(Problem::here(format!("`{self}` has no /{prefix_len} subnet at index {index}"))
                .hint("use a larger range, or fewer or smaller subnets")),
        }
    }

    /// The address at `index`, where 0 is the range's own.
    #[track_caller]
    pub fn address(self, index: u32) -> Result<Ipv4Addr, Problem> {
        match self.offset(index.into()) {
            Some(address) => Ok(address),
            None => {
                Err(Problem::here(format!("`{self}` has no address at index {index}"))
                    .hint("use a larger range"))
            }
        }
    }

    fn offset(self, by: u64) -> Option<Ipv4Addr> {
        let by = u32::try_from(by).ok().filter(|_| by < self.size())?;
        Some((u32::from(self.0.network()) + by).into())
    }
}

impl FromStr for Cidr {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        // The round trip refuses `010.0.0.0/8`, which some readers take as octal.
        let Some(range) = text.parse::<Ipv4Net>().ok().filter(|range| range.to_string() == text) else {
            return Err(Problem::new(format!("`{}` is not an IPv4 range", text.escape_debug()))
                .hint("write one like `10.0.0.0/16`, or `203.0.113.7/32` for one address"));
        };
        if range != range.trunc() {
            return Err(Problem::new(format!("`{text}` has host bits set")).hint(format!(
                "write `{}`, or `{}/32` for one address",
                range.trunc(),
                range.addr()
            )));
        }
        Ok(Self(range))
    }
}

impl<'de> Deserialize<'de> for Cidr {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|problem: Problem| {
            de::Error::custom(format!("{}; {}", problem.message, problem.hint.unwrap_or_default()))
        })
    }
}

impl fmt::Display for Cidr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl ToExpr for Cidr {
    fn to_expr(&self) -> Expr {
        self.to_string().to_expr()
    }
}

impl Input<String> for Cidr {}

#[cfg(test)]
mod tests {
    use utils::testing::TestStack;

    use super::*;

    fn cidr(text: &str) -> Cidr {
        text.parse().unwrap()
    }

    #[test]
    fn refuses_what_is_not_exactly_a_range() {
        for text in ["", "10.0.0.0", "10.0.0.0/33", "010.0.0.0/8", "10.0.0.0/08", "fd00::/8", " 10.0.0.0/8"] {
            assert!(text.parse::<Cidr>().unwrap_err().message.contains("not an IPv4 range"), "{text}");
        }
    }

    #[test]
    fn config_with_host_bits_is_refused_with_the_range_meant() {
        let read = |stack: &mut utils::Stack| stack.config::<Cidr>("range").map(drop);
        let error = TestStack::new("a/b-dev").config("range", "10.0.3.7/16").render(read).unwrap_err();
        assert!(error.to_string().contains("has host bits set; write `10.0.0.0/16`"), "{error}");
    }

    #[test]
    fn subnets_tile_the_range_and_end_with_it() {
        for (range, bits) in [("0.0.0.0/0", 3), ("10.8.0.0/14", 4), ("255.255.255.248/29", 3)] {
            let range = cidr(range);
            let length = range.prefix_len() + bits;
            let parts: Vec<_> = (0..1 << bits).map(|index| range.subnet(length, index).unwrap()).collect();
            assert_eq!(parts.iter().map(|part| part.size()).sum::<u64>(), range.size());
            for (index, part) in parts.iter().enumerate() {
                assert!(range.contains(*part) && part.overlaps(range) && !part.contains(range));
                assert!(parts[..index].iter().all(|earlier| !earlier.overlaps(*part)));
            }
            assert!(range.subnet(length, 1 << bits).is_err() && range.subnet(length, u32::MAX).is_err());
        }
        assert!(cidr("10.0.0.0/16").subnet(8, 0).is_err() && cidr("10.0.0.0/16").subnet(33, 0).is_err());
    }

    #[test]
    fn addresses_end_with_the_range() {
        assert_eq!(cidr("10.10.0.0/16").address(266).unwrap(), Ipv4Addr::new(10, 10, 1, 10));
        assert!(cidr("10.10.0.0/29").address(8).is_err());
    }
}
