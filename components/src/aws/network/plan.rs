//! Which zones a network uses, and the addresses in each.

use std::collections::BTreeSet;

use utils::Problem;

use crate::Cidr;
use crate::aws::Size;
use crate::aws::region::Region;

pub(in crate::aws) const ANYWHERE: &str = "0.0.0.0/0";

const RESERVED: [(Cidr, &str); 5] = [
    (Cidr::constant([0, 0, 0, 0], 8), "AWS refuses"),
    (Cidr::constant([127, 0, 0, 0], 8), "AWS refuses"),
    (Cidr::constant([169, 254, 0, 0], 16), "AWS refuses"),
    (Cidr::constant([224, 0, 0, 0], 3), "AWS refuses"),
    (Cidr::constant([172, 17, 0, 0], 16), "Docker and several AWS services use"),
];

const LETTERS: [&str; 7] = ["a", "b", "c", "d", "e", "f", "g"];

/// One availability zone and its subnets.
pub(super) struct Zone {
    pub(super) letter: &'static str,
    pub(super) name: String,
    pub(super) public: Cidr,
    pub(super) private: Cidr,
    pub(super) data: Cidr,
}

/// Cuts the range into eighths: one for each zone's private subnet, and the last for the small subnets.
/// Addresses follow from a zone's letter, so adding or dropping a zone moves no other.
pub(super) fn zones(
    range: Cidr,
    region: &Region,
    letters: &[String],
    size: Size,
) -> Result<Vec<Zone>, Problem> {
    check_range(range)?;
    let letters = if letters.is_empty() { usual_letters(region, size)? } else { checked_letters(letters)? };
    let (eighth, small) = (range.prefix_len() + 3, range.prefix_len() + 8);
    let shared = range.subnet(eighth, 7)?;
    let zone = |(slot, letter): (u32, &'static str)| {
        Ok(Zone {
            letter,
            name: format!("{}{letter}", region.name()),
            public: shared.subnet(small, slot)?,
            private: range.subnet(eighth, slot)?,
            data: shared.subnet(small, 8 + slot)?,
        })
    };
    (0..).zip(LETTERS).filter(|(_, letter)| letters.contains(*letter)).map(zone).collect()
}

fn check_range(range: Cidr) -> Result<(), Problem> {
    let hint = "use a private range such as `10.0.0.0/16`";
    // A VPC is at most a /16, and a /19 leaves the /27 that a load balancer needs in each public subnet.
    if !(16..=19).contains(&range.prefix_len()) {
        return Err(Problem::new(format!("the network `{range}` is not between a /16 and a /19")).hint(hint));
    }
    match RESERVED.iter().find(|(reserved, _)| reserved.overlaps(range)) {
        Some((reserved, why)) => {
            Err(Problem::new(format!("the network `{range}` overlaps `{reserved}`, which {why}")).hint(hint))
        }
        None => Ok(()),
    }
}

fn usual_letters(region: &Region, size: Size) -> Result<BTreeSet<String>, Problem> {
    let letters = region.usual_zones().ok_or_else(|| {
        Problem::new(format!("the zones of `{}` differ between accounts", region.name())).hint(
            "give the network the letters that `aws ec2 describe-availability-zones` lists, as its `zones`",
        )
    })?;
    Ok(letters.iter().take(if size.is_redundant() { 3 } else { 2 }).map(char::to_string).collect())
}

fn checked_letters(letters: &[String]) -> Result<BTreeSet<String>, Problem> {
    let hint = "list two or more zones by their last letter, such as `[a, c]`; the region is the provider's";
    let distinct: BTreeSet<_> = letters.iter().cloned().collect();
    let fault = match letters.iter().find(|letter| !LETTERS.contains(&letter.as_str())) {
        Some(other) => format!("`{}` is not a zone's letter, from `a` to `g`", other.escape_debug()),
        None if distinct.len() < letters.len() => "a zone is listed twice".to_owned(),
        None if distinct.len() < 2 => "databases, load balancers and EKS need at least two zones".to_owned(),
        None => return Ok(distinct),
    };
    Err(Problem::new(fault).hint(hint))
}
