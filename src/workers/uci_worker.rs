//! An engine as a Web Worker: one line of UCI in each message.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use chuhe_engine::{UciSession, UciStatus};
use chuhe_uci::Reply;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, MessagePort};

struct UciWorker {
    session: RefCell<UciSession>,
    /// A message to this port brings the next slice of work, after the page's messages that wait.
    /// A timer would do, but browsers delay nested timers.
    alarm: MessagePort,
    alarm_is_set: Cell<bool>,
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(line: &str) {
    scope().post_message(&line.into()).unwrap_throw();
}

impl UciWorker {
    fn hear(&self, message: &MessageEvent) {
        match message.data().as_string() {
            Some(line) => self.session.borrow_mut().receive(&line),
            // Under Node, this is the end of standard input.
            None if message.data().is_null() => self.session.borrow_mut().close(),
            None => post(&Reply::Message("a command must be a string".into()).to_string()),
        }
        self.set_alarm();
    }

    fn set_alarm(&self) {
        if !self.alarm_is_set.replace(true) {
            self.alarm.post_message(&JsValue::NULL).unwrap_throw();
        }
    }

    fn work(&self) {
        self.alarm_is_set.set(false);
        let status = self.session.borrow_mut().work();
        match status {
            UciStatus::Busy => self.set_alarm(),
            UciStatus::Idle => {}
            UciStatus::Ended => scope().close(),
        }
    }
}

/// A handler that lives as long as the worker.
fn handler(handle: impl Fn(MessageEvent) + 'static) -> js_sys::Function {
    Closure::<dyn Fn(MessageEvent)>::new(handle).into_js_value().unchecked_into()
}

pub fn serve() {
    let clock = scope().performance().unwrap_throw();
    let channel = MessageChannel::new().unwrap_throw();
    let worker = Rc::new(UciWorker {
        session: RefCell::new(UciSession::new(move || clock.now() as u64, post)),
        alarm: channel.port2(),
        alarm_is_set: Cell::new(false),
    });
    let working = worker.clone();
    channel.port1().set_onmessage(Some(&handler(move |_| working.work())));
    scope().set_onmessage(Some(&handler(move |message| worker.hear(&message))));
    post(&Reply::Ready.to_string());
}
