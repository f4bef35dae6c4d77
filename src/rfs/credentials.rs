//! The keys that sign requests: those of the environment, or temporary ones of an agency that they assume.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::json;

use super::client::parse;
use super::identity::{Agency, Owner};
use super::sign::{Keys, Request};
use super::transport::{Manner, Scope, Transport};
use super::{Error, Settings};

/// The lifetime that the Terraform provider requests from IAM.
const IAM_SECONDS: u16 = 12 * 60 * 60;
/// The lifetime that STS grants by default.
const STS_SECONDS: u16 = 60 * 60;

pub(crate) struct Credentials {
    own: Keys,
    agency: Option<Agency>,
    /// The agency's temporary keys, and when to renew them.
    temporary: Mutex<Option<(Keys, Instant)>>,
}

/// IAM and STS name the same fields differently.
#[derive(Deserialize)]
struct Grant {
    #[serde(alias = "credentials")]
    credential: GrantedKeys,
}

#[derive(Deserialize)]
struct GrantedKeys {
    #[serde(alias = "access_key_id")]
    access: String,
    #[serde(alias = "secret_access_key")]
    secret: String,
    #[serde(alias = "securitytoken")]
    security_token: String,
}

impl Credentials {
    pub(crate) fn new(settings: &Settings) -> Result<Self, Error> {
        Ok(Self { agency: settings.agency()?, own: settings.keys()?, temporary: Mutex::default() })
    }

    /// The keys with which to sign the next request in this region.
    pub(crate) fn keys(
        &self,
        transport: &Transport,
        settings: &Settings,
        region: &str,
        manner: Manner,
    ) -> Result<Keys, Error> {
        let Some(agency) = &self.agency else { return Ok(self.own.clone()) };
        let mut temporary = self.temporary.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((keys, _)) = temporary.as_ref().filter(|(_, renewal)| Instant::now() < *renewal) {
            return Ok(keys.clone());
        }
        let (endpoint, segments, body, seconds) = match &agency.owner {
            Owner::Name(account) => {
                let role = json!({"agency_name": agency.name, "domain_name": account, "duration_seconds": IAM_SECONDS});
                let body = json!({"auth": {"identity": {"methods": ["assume_role"], "assume_role": role}}});
                (settings.iam(region)?, vec!["v3.0", "OS-CREDENTIAL", "securitytokens"], body, IAM_SECONDS)
            }
            Owner::Id { id, seconds } => {
                let urn = format!("iam::{id}:agency:{}", agency.name);
                let mut body = json!({"agency_urn": urn, "agency_session_name": agency.name});
                if let Some(seconds) = seconds {
                    body["duration_seconds"] = json!(seconds);
                }
                (
                    settings.sts(region)?,
                    vec!["v5", "agencies", "assume"],
                    body,
                    seconds.unwrap_or(STS_SECONDS),
                )
            }
        };
        let body = body.to_string();
        let request = Request { method: "POST", segments, query: Vec::new(), body: body.as_bytes() };
        // Requesting keys is safe to retry, even if they are for a write.
        let manner = if manner == Manner::Write { Manner::Read } else { manner };
        let reply = transport.signed(
            &endpoint,
            &self.own,
            settings.own_account().map(Scope::Account),
            &request,
            manner,
        );
        let Grant { credential } = reply.and_then(|reply| parse(&reply)).map_err(|error| {
            Error::Settings(format!("the agency {} could not be assumed: {error}", agency.name))
        })?;
        let keys = Keys {
            access: credential.access,
            secret: credential.secret,
            token: Some(credential.security_token),
        };
        // Renew at half their lifetime, since a long audit can outlast them.
        *temporary = Some((keys.clone(), Instant::now() + Duration::from_secs(seconds.into()) / 2));
        Ok(keys)
    }
}
