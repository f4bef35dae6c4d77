//! Turns RFS's prices for a plan into a cost per month.

use rustc_hash::FxHashMap;

use super::addresses::{bare, loose};
use crate::model::{Action, CostEstimate, Mode, Stack, Str};
use crate::rfs::replies::{Price, PricedItem, Prices};

/// A twelfth of a year.
const HOURS_PER_MONTH: f64 = 730.0;

/// `None` for a price that is not by time, such as that of traffic.
fn monthly(price: &Price) -> Option<f64> {
    let periods_per_month = match (&*price.charge_mode, &*price.period_type) {
        ("FREE", _) => return Some(0.0),
        (_, "HOUR") => HOURS_PER_MONTH,
        (_, "DAY") => HOURS_PER_MONTH / 24.0,
        (_, "MONTH") => 1.0,
        (_, "YEAR") => 1.0 / 12.0,
        _ => return None,
    };
    let periods = f64::from(price.period_count.unwrap_or(1).max(1));
    price.sale_price.filter(|amount| *amount >= 0.0).map(|amount| amount / periods * periods_per_month)
}

fn is_priced(item: &PricedItem) -> bool {
    item.supported
        && !item.resource_price.is_empty()
        && item.resource_price.iter().all(|it| monthly(it).is_some())
}

/// What the plan creates and the reply does not list is unpriced too, since RFS prices only so many resources.
pub fn estimate(prices: &Prices, stack: &Stack) -> CostEstimate {
    let items = prices.items.as_deref().unwrap_or_default();
    let mut unpriced: Vec<Str> = Vec::new();
    // A plan's items have no module, so those of one name are only counted.
    let mut listed = FxHashMap::<_, usize>::default();
    for item in items {
        let address = bare(Mode::Managed, &item.resource_type, &item.resource_name, item.index.as_deref());
        let Ok(address) = address else { continue };
        *listed.entry((address.type_name.clone(), address.name.clone(), loose(&address.key))).or_default() +=
            1;
        if !is_priced(item) {
            let dot = if item.module_address.is_empty() { "" } else { "." };
            unpriced.push(format!("{}{dot}{address}", item.module_address).into());
        }
    }
    let created = stack.resources.iter().filter(|it| it.is_current() && it.action() == Some(Action::Create));
    for address in created.map(|resource| &resource.address) {
        match listed.get_mut(&(address.type_name.clone(), address.name.clone(), loose(&address.key))) {
            Some(left @ 1..) => *left -= 1,
            _ => unpriced.push(address.text().clone()),
        }
    }
    let amounts = items.iter().flat_map(|item| &item.resource_price).filter_map(monthly);
    let total = amounts.fold(0.0, |total, amount| total + amount);
    CostEstimate {
        currency: prices.currency.as_str().into(),
        monthly: (total * 100.0).round() / 100.0,
        unpriced,
    }
}
