//! `hallpass hook`: payload on standard input, reply on standard output.

use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::rc::Rc;

use anyhow::{Context, Result};
use hallpass::audit::Log;
use hallpass::host::{self, HookRequest};
use hallpass::model::{Decision, Host};
use hallpass::policy::{Policy, Session};
use hallpass::world::Machine;

use crate::places::Places;
use crate::watchdog;

const MAX_PAYLOAD: u64 = 64 << 20;

#[derive(Default, clap::Args)]
pub struct Arguments {
    /// The agent that the hook is registered with [default: told from the payload]
    #[arg(long)]
    host: Option<Host>,
}

/// The hook's arguments as `init` writes them. Anything else is left to clap, whose set-up every call would wait for.
pub fn plain_arguments() -> Option<(Arguments, Places)> {
    let (mut arguments, mut places, mut words) = (Arguments::default(), Places::default(), std::env::args_os().skip(1));
    words.next().filter(|command| command == "hook")?;
    while let Some(option) = words.next() {
        let value = words.next()?;
        match option.to_str()? {
            "--host" => arguments.host = Some(value.to_str()?.parse().ok()?),
            "--home" => places.home = Some(value.into()),
            "--config" => places.config = Some(value.into()),
            "--state" => places.state = Some(value.into()),
            _ => return None,
        }
    }
    Some((arguments, places))
}

pub fn run(Arguments { host }: Arguments, places: &Places) -> Result<ExitCode> {
    let mut payload = Vec::with_capacity(8 << 10);
    io::stdin().take(MAX_PAYLOAD + 1).read_to_end(&mut payload).context("cannot read the payload")?;
    if payload.len() as u64 > MAX_PAYLOAD {
        // A host that cannot finish writing may not read the reply.
        io::copy(&mut io::stdin().take(16 * MAX_PAYLOAD), &mut io::sink())?;
        print(&host::fallback_reply(host, "The call was not judged: it is larger than the limit of 64 MiB."))?;
        return Ok(ExitCode::SUCCESS);
    }
    let machine = Rc::new(Machine::current(places.folders()));
    let Some(request) = HookRequest::read(&payload, host, &machine.env)? else { return Ok(ExitCode::SUCCESS) };
    watchdog::arm(request.reply(&Decision::fault("unjudged", watchdog::REASON)));

    let (call, state) = (&request.call, machine.folders.state.as_ref());
    let session = Session::on_disk(state, &call.session);
    let start = request.start_folder(|| session.first_folder(call.cwd.as_ref()));
    let judge = Policy::load(&machine.folders).judge(machine.clone(), start.as_ref());
    let decision = judge.decide(call, &session);
    let notice = hallpass::doctor::session_notice(&judge, &machine.folders, call).unwrap_or_default();
    let reply = request.reply_with_notice(&decision, &notice);
    watchdog::answered();
    // A host that has stopped listening does not cost the call its record.
    let status = print(&reply).map(|()| ExitCode::SUCCESS).map_err(Into::into);
    if request.is_second_look() {
        return status;
    }

    // Neither may change the verdict; `doctor` reports a log that loses records.
    let _ = session.apply(call, &decision);
    let _ = state
        .map(|state| Log::new(state).record(call, &decision, judge.world().project.as_ref(), &judge.policy_hash()));
    // Freeing the scripts one by one takes longer than the process has left.
    std::mem::forget((judge, decision));
    status
}

fn print(reply: &str) -> io::Result<()> {
    if reply.is_empty() { Ok(()) } else { io::stdout().write_all([reply, "\n"].concat().as_bytes()) }
}
