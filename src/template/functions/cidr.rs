//! Functions on IP networks.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use dashu_int::IBig;
use ipnet::IpNet;

use super::call::{Call, CallResult, invalid};
use crate::model::{Type, Value};
use crate::template::error::Error;

/// Terraform reads leading zeros as decimal, where the standard library refuses them.
fn address(text: &str) -> Option<IpAddr> {
    let without_zeros = |group: &str| {
        let digits = group.trim_start_matches('0');
        let is_zero =
            digits.len() < group.len() && !digits.starts_with(|next: char| next.is_ascii_hexdigit());
        if is_zero { format!("0{digits}") } else { digits.into() }
    };
    text.parse()
        .or_else(|_| text.split_inclusive(['.', ':']).map(without_zeros).collect::<String>().parse())
        .ok()
}

fn network(text: &str) -> Result<IpNet, Error> {
    let parsed =
        text.split_once('/').filter(|(_, length)| !length.starts_with('+')).and_then(|(start, length)| {
            let network = IpNet::new(address(start)?, length.parse().ok()?).ok()?.trunc();
            // An IPv4 network written inside IPv6 counts as IPv4.
            let start = network.addr().to_canonical();
            let dropped = if start == network.addr() { 0 } else { 96 };
            IpNet::new(start, network.prefix_len().checked_sub(dropped)?).ok()
        });
    parsed.ok_or_else(|| Error::invalid("the prefix is not in CIDR notation"))
}

/// The number of addresses in a network of this family with that prefix length.
fn size(network: IpNet, length: u8) -> IBig {
    IBig::ONE << usize::from(network.max_prefix_len().saturating_sub(length))
}

/// The address at this offset from the start of the network, if it is inside it.
fn address_at(network: IpNet, offset: &IBig) -> Option<IpAddr> {
    let offset = u128::try_from(offset).ok()?;
    let address: IpAddr = match network.addr() {
        IpAddr::V4(start) => {
            Ipv4Addr::from_bits(start.to_bits().checked_add(offset.try_into().ok()?)?).into()
        }
        IpAddr::V6(start) => Ipv6Addr::from_bits(start.to_bits().checked_add(offset)?).into(),
    };
    network.contains(&address).then_some(address)
}

fn whole(call: &Call<'_>, at: usize) -> Result<IBig, Error> {
    let number = call.number(at)?;
    number
        .truncated()
        .filter(|_| number.is_whole())
        .ok_or_else(|| Error::invalid("a whole number is required"))
}

fn extended_length(network: IpNet, more_bits: i64) -> Result<u8, Error> {
    let length = u8::try_from(more_bits.saturating_add(network.prefix_len().into())).ok();
    let length = length.filter(|length| *length <= network.max_prefix_len());
    length.ok_or_else(|| Error::invalid("the prefix would be longer than an address"))
}

pub(super) fn host(call: &Call<'_>) -> CallResult {
    let network = network(call.text(0))?;
    let number = whole(call, 1)?;
    let offset = if number < IBig::ZERO { number + size(network, network.prefix_len()) } else { number };
    match address_at(network, &offset) {
        Some(address) => Ok(address.to_string().into()),
        None => invalid("the network has no host of that number"),
    }
}

pub(super) fn netmask(call: &Call<'_>) -> CallResult {
    match network(call.text(0))? {
        IpNet::V4(network) => Ok(network.netmask().to_string().into()),
        IpNet::V6(_) => invalid("an IPv6 network has no netmask"),
    }
}

pub(super) fn subnet(call: &Call<'_>) -> CallResult {
    let network = network(call.text(0))?;
    let more_bits = call.integer(1)?;
    let number = whole(call, 2)?;
    let length = extended_length(network, more_bits)?;
    if more_bits < 0 || number < IBig::ZERO {
        // Terraform does not check for these, and returns a network that has nothing to do with the given one.
        return Err(Error::Refused("the arguments must not be negative".into()));
    }
    match address_at(network, &(number * size(network, length))) {
        Some(start) => Ok(format!("{start}/{length}").into()),
        None => invalid("the network has no subnet of that number"),
    }
}

pub(super) fn subnets(call: &Call<'_>) -> CallResult {
    let network = network(call.text(0))?;
    let mut subnets = Vec::new();
    let mut used = IBig::ZERO;
    for at in 1..call.arguments.len() {
        let more_bits = call.integer(at)?;
        if more_bits < 1 {
            return invalid("each subnet must extend the prefix by at least one bit");
        }
        let length = extended_length(network, more_bits)?;
        let size = size(network, length);
        let offset = (used + &size - 1_u8) / &size * &size;
        // Terraform treats the zero address as an overflow past the last one.
        let Some(start) = address_at(network, &offset).filter(|start| !start.is_unspecified()) else {
            return invalid("the network has no room for all the subnets");
        };
        subnets.push(format!("{start}/{length}").into());
        used = offset + size;
    }
    Ok(Value::list(Type::String, subnets))
}

pub(super) fn contains(call: &Call<'_>) -> CallResult {
    let outer = network(call.text(0))?;
    let inner = match address(call.text(1)) {
        Some(address) => address.to_canonical().into(),
        None => network(call.text(1))?,
    };
    if outer.max_prefix_len() != inner.max_prefix_len() {
        return invalid("one address is IPv4 and the other IPv6");
    }
    Ok(outer.contains(&inner).into())
}
