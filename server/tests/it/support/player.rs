//! An API client.

use augury_sim::{
    content::Content,
    protocol::{CommandRequest, PlayerReply, Receipt, RunReply},
    run::{Command, View},
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use ureq::{Agent, ResponseExt, http};
use uuid::Uuid;

use super::Server;

pub fn new_id() -> Uuid {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).unwrap();
    Uuid::from_bytes(bytes)
}

#[derive(Clone)]
pub struct Player {
    pub token: Option<String>,
    url: String,
    agent: Agent,
    headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Reply {
    /// After any redirect.
    pub address: String,
    pub status: u16,
    pub text: String,
    headers: http::HeaderMap,
}

/// A run as its player knows it.
#[derive(Clone)]
pub struct Run {
    pub player: Player,
    pub id: Uuid,
    pub view: View,
}

impl Player {
    pub(super) fn new(url: &str) -> Self {
        let agent = Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        Self { token: None, url: url.into(), agent, headers: Vec::new() }
    }

    pub fn move_to(&mut self, server: &Server) {
        *self = Self { token: self.token.take(), ..Self::new(&server.url) };
    }

    pub fn with(&self, header: &'static str, value: &str) -> Self {
        let mut player = self.clone();
        player.headers.push((header, value.into()));
        player
    }

    pub fn with_token(self, token: String) -> Self {
        Self { token: Some(token), ..self }
    }

    /// This device, once it has redeemed a link that `owner` made.
    pub fn linked_to(self, owner: &Self) -> Self {
        let link = json!({ "code": owner.post("/api/links", "").ok()["code"] });
        let token = self.post("/api/links/redeem", link).read::<PlayerReply>().token;
        self.with_token(token)
    }

    pub fn delete(&self, path: &str) -> Reply {
        self.call("DELETE", path, String::new()).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.call("GET", path, String::new()).unwrap()
    }

    pub fn post(&self, path: &str, body: impl ToString) -> Reply {
        self.call("POST", path, body.to_string()).unwrap()
    }

    /// Fails only if no whole reply arrives.
    pub fn call(&self, method: &str, path: &str, body: String) -> Result<Reply, ureq::Error> {
        let mut request = http::Request::builder().method(method).uri(self.url.clone() + path);
        let bearer = self.token.as_ref().map(|token| ("authorization", format!("Bearer {token}")));
        for (name, value) in self.headers.iter().chain(&bearer) {
            request = request.header(*name, value);
        }
        let response = self.agent.run(request.body(body)?)?;
        let address = response.get_uri().to_string();
        let (head, mut body) = response.into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec()?).into();
        Ok(Reply { address, status: head.status.as_u16(), text, headers: head.headers })
    }

    pub fn start(&self, scenario: &str) -> Run {
        self.adopt(&self.post("/api/runs", json!({ "commandId": new_id(), "scenario": scenario })))
    }

    pub fn import(&self, file: impl ToString) -> Reply {
        self.post(&format!("/api/imports?commandId={}", new_id()), file)
    }

    pub fn adopt(&self, reply: &Reply) -> Run {
        let RunReply { run_id, view, .. } = reply.read();
        Run { player: self.clone(), id: run_id, view }
    }
}

impl Reply {
    #[track_caller]
    pub fn read<T: DeserializeOwned>(&self) -> T {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        self.read()
    }

    /// The body of an error, which must be this one.
    #[track_caller]
    pub fn error(&self, status: u16, code: &str) -> Value {
        let body: Value = serde_json::from_str(&self.text).expect(&self.text);
        assert_eq!((self.status, &body["code"]), (status, &json!(code)), "{body}");
        assert!(body["message"].is_string() && body["rulesVersion"].is_number(), "{body}");
        body
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

impl Run {
    pub fn path(&self, rest: &str) -> String {
        format!("/api/runs/{}{rest}", self.id)
    }

    pub fn get(&self, rest: &str) -> Reply {
        self.player.get(&self.path(rest))
    }

    pub fn content(&self) -> Content {
        self.player.get(&format!("/api/content/{}", self.view.revision)).read()
    }

    pub fn request(&self, command: Command) -> CommandRequest {
        CommandRequest::new(new_id(), &self.view, command)
    }

    /// The next move of a duel that never ends: attack, and restart when the fight is over.
    pub fn next_request(&self) -> CommandRequest {
        let is_live = self.view.live_attempt().is_ok();
        self.request(if is_live { Command::Attack { target: None } } else { Command::Restart {} })
    }

    pub fn send(&self, request: &CommandRequest) -> Reply {
        self.try_send(request).unwrap()
    }

    pub fn try_send(&self, request: &CommandRequest) -> Result<Reply, ureq::Error> {
        self.player.call("POST", &self.path("/commands"), json!(request).to_string())
    }

    #[track_caller]
    pub fn follow(&mut self, reply: &Reply) -> Receipt {
        let receipt: Receipt = reply.read();
        self.view = receipt.view.clone().unwrap();
        receipt
    }

    #[track_caller]
    pub fn act(&mut self, command: Command) -> Receipt {
        self.play_request(&self.request(command))
    }

    #[track_caller]
    pub fn play_request(&mut self, request: &CommandRequest) -> Receipt {
        self.follow(&self.send(request))
    }

    pub fn delete(&self) -> Reply {
        self.player.delete(&self.path(""))
    }

    pub fn play(&mut self, commands: u32) {
        for _ in 0..commands {
            self.play_request(&self.next_request());
        }
    }

    pub fn branch(&self, sequence: u32) -> Reply {
        let request = json!({ "commandId": new_id(), "sequence": sequence });
        self.player.post(&self.path("/branches"), request)
    }

    /// Checks that the server has the run where the player thinks it is.
    #[track_caller]
    pub fn assert_current(&self) {
        assert_eq!(self.get("").read::<RunReply>().view, self.view);
    }
}
