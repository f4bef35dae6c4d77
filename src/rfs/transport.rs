//! One request over HTTP: its headers, its time limit and its retries.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime};

use chrono::{DateTime, Utc};
use tracing::warn;
use ureq::Agent;
use ureq::http::{self, Uri};
use uuid::Uuid;

use super::settings::{Endpoint, is_private};
use super::sign::{DATE_HEADER, Keys, Request};
use super::{Error, Settings};
use crate::model::limits;
use crate::process::{https, interrupt};

const ATTEMPTS: u32 = 4;
const THROTTLED_ATTEMPTS: u32 = 9;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const MAX_PAUSE: Duration = Duration::from_secs(30);
const NOTICEABLE_PAUSE: Duration = Duration::from_secs(3);
const MAX_REDIRECTS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Manner {
    /// It may be repeated.
    Read,
    /// It is repeated only if it surely had no effect.
    Write,
    /// It may be repeated, and goes on after Ctrl-C.
    CleanUp,
}

/// What a request acts on, which a header tells the gateway.
#[derive(Clone, Copy)]
pub(crate) enum Scope<'a> {
    Project(&'a str),
    Account(&'a str),
}

pub(crate) struct Reply {
    pub body: Vec<u8>,
    /// The target of a redirect. It is a signed URL, so it is a secret.
    pub location: Option<String>,
}

struct Failure {
    error: Error,
    may_pass: bool,
    retry_after: Option<Duration>,
}

pub(crate) struct Transport {
    agent: Agent,
}

impl Transport {
    pub(crate) fn new(settings: &Settings) -> Result<Self, Error> {
        let config = https::config()
            .timeout_global(Some(settings.request_time()?))
            .max_idle_connections(2 * settings.concurrency()?)
            .max_idle_connections_per_host(settings.concurrency()?);
        Ok(Self { agent: config.build().new_agent() })
    }

    /// Sends a request. Each attempt is signed again, since a signature expires.
    pub(crate) fn signed(
        &self,
        endpoint: &Endpoint,
        keys: &Keys,
        scope: Option<Scope<'_>>,
        request: &Request<'_>,
        manner: Manner,
    ) -> Result<Reply, Error> {
        self.persist(manner, Some(keys), request.body, || {
            let mut headers = BTreeMap::from([
                ("client-request-id", Uuid::new_v4().to_string()),
                ("content-type", "application/json".into()),
                ("host", endpoint.host.clone()),
                (DATE_HEADER, DateTime::<Utc>::from(SystemTime::now()).format("%Y%m%dT%H%M%SZ").to_string()),
            ]);
            headers.extend(scope.map(|scope| match scope {
                Scope::Project(id) => ("x-project-id", id.into()),
                Scope::Account(id) => ("x-domain-id", id.into()),
            }));
            headers.extend(keys.token.clone().map(|token| ("x-security-token", token)));
            headers.insert("authorization", request.authorization(&headers, keys));
            let bare = http::Request::builder().method(request.method).uri(endpoint.url(&request.target()));
            headers.into_iter().fold(bare, |built, (name, value)| built.header(name, value))
        })
    }

    /// Follows redirects with none of our headers: they would break the address's signature, and give the token away.
    pub(crate) fn follow(&self, mut reply: Reply, from: &Endpoint) -> Result<Vec<u8>, Error> {
        for _ in 0..MAX_REDIRECTS {
            let Some(location) = &reply.location else { break };
            let is_allowed =
                |uri: &Uri| is_private(uri) && (uri.scheme_str() == Some("https") || !from.is_secure);
            let uri = location.parse().ok().filter(is_allowed);
            let uri = uri.ok_or_else(|| Error::Unusable("the download is not at an https address".into()))?;
            reply = self.persist(Manner::Read, None, &[], || http::Request::get(&uri))?;
        }
        match reply.location {
            Some(_) => Err(Error::Unusable("the download is redirected too often".into())),
            None => Ok(reply.body),
        }
    }

    fn persist(
        &self,
        manner: Manner,
        keys: Option<&Keys>,
        body: &[u8],
        build: impl Fn() -> http::request::Builder,
    ) -> Result<Reply, Error> {
        let mut attempts = 0;
        let mut pause = Duration::ZERO;
        loop {
            if manner == Manner::CleanUp {
                std::thread::sleep(pause);
            } else {
                interrupt::sleep(pause)?;
            }
            let Failure { error, may_pass, retry_after } = match self.attempt(build(), keys, body) {
                Ok(reply) => return Ok(reply),
                Err(failure) => failure,
            };
            attempts += 1;
            let most = match error.status() {
                Some(429) => THROTTLED_ATTEMPTS,
                _ if may_pass && manner != Manner::Write => ATTEMPTS,
                _ => 1,
            };
            if attempts >= most {
                return Err(error);
            }
            pause = retry_after.unwrap_or_else(|| back_off(attempts)).min(MAX_PAUSE);
            if pause >= NOTICEABLE_PAUSE {
                warn!(
                    "Huawei Cloud is busy; waiting {} s before attempt {} of {most}",
                    pause.as_secs(),
                    attempts + 1
                );
            }
        }
    }

    fn attempt(
        &self,
        request: http::request::Builder,
        keys: Option<&Keys>,
        body: &[u8],
    ) -> Result<Reply, Failure> {
        let sent = match body {
            [] => request.body(()).map(|request| self.agent.run(request)),
            _ => request.body(body).map(|request| self.agent.run(request)),
        };
        let (head, mut content) = sent.map_err(ureq::Error::Http)??.into_parts();
        let header = |name: &str| head.headers.get(name).and_then(|value| value.to_str().ok());
        let body = content.with_config().limit(limits::REPLY_BYTES).read_to_vec();
        let status = head.status.as_u16();
        match (status, header("location")) {
            (200..=299, _) => Ok(Reply { body: body?, location: None }),
            (301 | 302 | 303 | 307 | 308, Some(location)) => {
                Ok(Reply { body: Vec::new(), location: Some(location.into()) })
            }
            _ => {
                let fault: serde_json::Value =
                    serde_json::from_slice(&body.unwrap_or_default()).unwrap_or_default();
                let labels = [("", fault["error_code"].as_str()), ("request ", header("x-request-id"))];
                let details = labels
                    .iter()
                    .filter_map(|(what, text)| Some(format!(", {what}{}", label((*text)?, keys)?)));
                Err(Failure {
                    error: Error::Refused { status, details: details.collect() },
                    may_pass: status >= 500 || status == 408,
                    retry_after: header("retry-after")
                        .and_then(|text| text.parse().ok())
                        .map(Duration::from_secs),
                })
            }
        }
    }
}

/// The text, if it looks like an identifier and holds none of the keys that the request was signed with.
fn label<'t>(text: &'t str, keys: Option<&Keys>) -> Option<&'t str> {
    let is_plain =
        text.len() <= 64 && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte));
    let mut secrets =
        keys.iter().flat_map(|keys| [&keys.access, &keys.secret].into_iter().chain(&keys.token));
    (is_plain && !secrets.any(|secret| text.contains(secret))).then_some(text)
}

/// The pause before a retry doubles each time. It is randomised, so that throttled requests do not retry together.
fn back_off(attempts: u32) -> Duration {
    let pause = FIRST_PAUSE * (1 << attempts.min(10)) / 4;
    pause + pause * u32::from(Uuid::new_v4().as_bytes()[0]) / 255
}

impl From<ureq::Error> for Failure {
    /// The library's own messages are not used, since they may hold a signed URL.
    fn from(error: ureq::Error) -> Self {
        use ureq::Error::{BadUri, BodyExceedsLimit, HostNotFound, Http, Io, Timeout};
        let (message, may_pass) = match (&error, https::tls_failure(&error)) {
            (_, Some(failure)) => (failure, false),
            (Timeout(_), _) => ("there was no whole reply within DRIFTGATE_RFS_REQUEST_SECONDS".into(), true),
            (HostNotFound, _) => ("the host was not found; check the region".into(), true),
            (BodyExceedsLimit(limit), _) => {
                (format!("the reply is over the limit of {} MiB", limit >> 20), false)
            }
            (Http(_) | BadUri(_), _) => {
                ("a key, token or project id has characters that HTTP forbids".into(), false)
            }
            (Io(error), _) if error.kind() == std::io::ErrorKind::UnexpectedEof => {
                ("the reply was cut short".into(), true)
            }
            (Io(error), _) => (format!("the connection failed: {}", error.kind()), true),
            _ => ("the connection to the service or the proxy failed".into(), true),
        };
        Self { error: Error::Network(message), may_pass, retry_after: None }
    }
}
