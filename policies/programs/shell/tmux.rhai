//! tmux: lists sessions, or starts and drives terminals.
//! inert: -V
//> allow    tmux ls
//> allow    tmux list-panes -a -F '#{pane_id}'
//> allow    tmux has-session -t work
//> never    tmux ls -F '#(./x)'
//> never    tmux ls \; kill-server
//> never    tmux capture-pane -p
//> never    tmux new -d -s work 'cargo test'
//> deny     tmux new-session -d -s work 'rm -rf ~'
//> does service work: tmux new -d -s work
//> does signal work: tmux kill-session -t work
let top = part.leading("-L= -u -2");
if top.first.among("ls list-sessions lsw list-windows lsp list-panes lsc list-clients has has-session") {
    let args = top.rest.options("-a -s -t= -F=");
    // A format can run a command, and a final semicolon starts another tmux command.
    let text = top.rest.joined(" ");
    if !args.operands.is_empty() || text.among("*(* *;* *#{E* *#{T*") { opaque("may run further commands"); }
    // Formats fall back to the environment, whose names are upper-case.
    if args.value("-F") != args.value("-F").to_lower() && args.value("-F").contains("#{") { reads_environment(); }
    return;
}
opaque("works on terminals in a way that is not followed");
if top.first.among("kill-server kill-session kill-window kill-pane") { signals(top.rest.options("-t=").value("-t")); }
if top.first.among("new new-session neww new-window splitw split-window run run-shell") {
    let args = top.rest.leading("-A -b -d -h -v -P -c= -e= -F= -l= -n= -s= -t= -x= -y=");
    if !top.first.starts_with("run") { starts_service(args.value("-s")); }
    if args.has("-c") { chdir(args.value("-c")); }
    if args.operands.len() == 1 { runs_shell(args.first); } else if args.first != "" { runs(args.operands); }
}
