//! The parameters of an address.

use chuhe_links::{BadParameter, Query};

fn level(query: &str) -> Result<Option<u8>, BadParameter> {
    Query(query.into()).read("level", |text| text.parse().ok())
}

#[test]
fn a_parameter_is_the_first_of_its_name_decoded() {
    let query = Query("a=1&name=%E7%8E%8B+A%26B&a=2&empty&percent=100%".into());
    for (name, value) in [("a", "1"), ("name", "王 A&B"), ("empty", ""), ("percent", "100%")] {
        assert_eq!(query.get(name).as_deref(), Some(value));
    }
    assert_eq!(query.get("nam"), None);
}

#[test]
fn any_value_can_be_put_in_a_query() {
    let value = "王 &+=#?%41";
    assert_eq!(Query::of("name", value).get("name").as_deref(), Some(value));
    assert_eq!(Query::of("game", "a b").address("review"), "#/review?game=a+b");
}

#[test]
fn a_parameter_may_be_missing_or_end_a_sentence() {
    assert_eq!(level("side=red"), Ok(None));
    for query in ["level=4", "level=4.", "level=4)!", "level=4%E3%80%82"] {
        assert_eq!(level(query), Ok(Some(4)), "{query}");
    }
}

#[test]
fn a_bad_parameter_is_named_with_the_beginning_of_its_value() {
    assert_eq!(level("level="), Err(BadParameter { name: "level", value: String::new() }));
    assert_eq!(
        level(&format!("level={}", "王".repeat(999))),
        Err(BadParameter { name: "level", value: "王".repeat(24) })
    );
}
