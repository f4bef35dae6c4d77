//! The mends of the built-in rules, on their own failing examples.

use crate::support::examples::mended;

#[test]
fn each_rule_that_has_a_mend_clears_one_of_its_examples() {
    let by_rule = mended();
    let idle: Vec<_> = by_rule.iter().filter(|(_, changed)| changed.is_empty()).map(|(id, _)| id).collect();
    assert!(idle.is_empty(), "{idle:?}");
    let count = |cloud: &str| by_rule.keys().filter(|id| id.starts_with(cloud)).count();
    assert!(
        by_rule.len() >= 120
            && ["aws-", "azure-", "gcp-", "huaweicloud-"].map(count).iter().all(|it| *it >= 20)
    );
}
