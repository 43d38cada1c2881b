//! Checking the `cron(…)` and `rate(…)` expressions of EventBridge Scheduler, which its provider does not.

use std::ops::RangeInclusive;

struct Field {
    name: &'static str,
    values: RangeInclusive<u32>,
    words: &'static [&'static str],
}

const MINUTES: Field = Field { name: "minutes", values: 0..=59, words: &[] };
const HOURS: Field = Field { name: "hours", values: 0..=23, words: &[] };
const DAY: Field = Field { name: "day-of-month", values: 1..=31, words: &[] };
const MONTH: Field = Field {
    name: "month",
    values: 1..=12,
    words: &["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"],
};
const WEEKDAY: Field =
    Field { name: "day-of-week", values: 1..=7, words: &["SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"] };
const YEAR: Field = Field { name: "year", values: 1970..=2199, words: &[] };

/// Gives what is wrong with the expression, to follow its text in a message.
pub(super) fn check(expression: &str) -> Result<(), String> {
    match expression.strip_suffix(')').and_then(|call| call.split_once('(')) {
        _ if expression.len() > 256 => Err("is longer than 256 characters".to_owned()),
        Some(("cron", fields)) => check_cron(&fields.to_ascii_uppercase()),
        Some(("rate", rate)) => check_rate(rate),
        _ => Err("is neither `cron(…)` nor `rate(…)`".to_owned()),
    }
}

fn check_rate(rate: &str) -> Result<(), String> {
    let (count, unit) = rate.split_once(' ').unwrap_or_default();
    let known = ["minute", "hour", "day"].contains(&unit.strip_suffix('s').unwrap_or(unit));
    if known && within(count, &(1..=u32::MAX)) {
        return Ok(());
    }
    Err("needs a positive whole number of minutes, hours or days".to_owned())
}

fn check_cron(fields: &str) -> Result<(), String> {
    let fields: Vec<_> = fields.split_ascii_whitespace().collect();
    let &[minutes, hours, day, month, weekday, year] = fields.as_slice() else {
        return Err(format!("has {} fields, and needs 6", fields.len()));
    };
    if (day == "?") == (weekday == "?") {
        return Err("needs `?` in exactly one of day-of-month and day-of-week".to_owned());
    }
    MINUTES.check(minutes)?;
    HOURS.check(hours)?;
    if !is_special_day(day) {
        DAY.check(day)?;
    }
    MONTH.check(month)?;
    if !is_special_weekday(weekday) {
        WEEKDAY.check(weekday)?;
    }
    YEAR.check(year)
}

/// The last day, some days before it, or the weekday nearest to a day.
fn is_special_day(day: &str) -> bool {
    ["?", "L", "LW"].contains(&day)
        || day.strip_prefix("L-").is_some_and(|days| within(days, &(1..=30)))
        || day.strip_suffix('W').is_some_and(|day| DAY.has(day))
}

/// The month's last or nth such weekday.
fn is_special_weekday(weekday: &str) -> bool {
    ["?", "L"].contains(&weekday)
        || weekday.strip_suffix('L').is_some_and(|day| WEEKDAY.has(day))
        || weekday.split_once('#').is_some_and(|(day, nth)| WEEKDAY.has(day) && within(nth, &(1..=5)))
}

impl Field {
    fn check(&self, text: &str) -> Result<(), String> {
        if text.split(',').all(|item| self.has_item(item)) {
            return Ok(());
        }
        let (first, last) = (self.values.start(), self.values.end());
        Err(format!("has `{}` for {}, which goes from {first} to {last}", text.escape_debug(), self.name))
    }

    fn has_item(&self, item: &str) -> bool {
        let (range, step) = item.split_once('/').unwrap_or((item, "1"));
        let (from, to) = range.split_once('-').unwrap_or((range, range));
        within(step, &(1..=*self.values.end())) && (range == "*" || self.has(from) && self.has(to))
    }

    fn has(&self, value: &str) -> bool {
        within(value, &self.values) || self.words.contains(&value)
    }
}

fn within(number: &str, range: &RangeInclusive<u32>) -> bool {
    !number.starts_with('+') && number.parse().is_ok_and(|number| range.contains(&number))
}
