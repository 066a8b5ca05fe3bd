//! agents: coding agents. Skipping their permission checks, or switching hooks off, leaves them unguarded.
//! programs: claude codex gemini qwen copilot cursor-agent opencode aider amp
//! inert: --help --version
//> allow    claude --version
//> never    claude -p 'explain --dangerously-skip-permissions'
//> never    claude --permission-mode plan
//> never    claude --dangerously-skip-permissions --help
//> never    claude plugin disable formatter
//> deny     claude -p hello --dangerously-skip-permissions
//> deny     claude --permission-mode=bypassPermissions
//> deny     claude --bare -p hello
//> deny     claude --settings '{"disableAllHooks": true}'
//> deny     claude --setting-sources project
//> deny     claude plugin uninstall hallpass@hallpass
//> never    codex exec --sandbox read-only hello
//> deny     codex exec --yolo hello
//> deny     codex -s danger-full-access
//> deny     codex -c features.hooks=false
//> deny     codex features disable hooks
//> deny     gemini -y
//> deny     gemini extensions disable hallpass
//> deny     qwen --approval-mode yolo
//> deny     copilot --allow-all-tools
//> deny     cursor-agent -pf hello
//> deny     opencode --pure
//> deny     aider --yes-always
//> deny     amp --dangerously-allow-all
opaque("is a coding agent, whose actions cannot be told beforehand");
if part.args.among("--help -h") { return; }
let args = part.options(`--permission-mode|--approval-mode|-s|--sandbox= --settings|--config= --setting-sources=
    --disable= -y -f|--force -p -a|--all`);
let settings = args.values("--settings");
let unguarded = switch part.name {
    "claude" => part.args.among("--bare --safe-mode")
        || args.has("--setting-sources") && !args.value("--setting-sources").contains("user"),
    "codex" => {
        settings += part.options("-c=").values("-c");
        args.values("--disable").among("*hooks") || part.args.among("--ignore-user-config")
    }
    // Their --sandbox takes no value, so it may have hidden the next word.
    "gemini" | "qwen" => args.has("-y") || part.args.among("-y yolo --approval-mode=yolo"),
    "copilot" => part.args.among("--allow-all --allow-all-tools"),
    "cursor-agent" => args.has("-f"),
    "opencode" => part.args.among("--pure --auto"),
    "aider" => part.args.among("--yes --yes-always"),
    _ => false,
};
for word in part.args {
    if word.among("--dangerously-* --allow-dangerously-* --yolo --yolo=true") && !word.contains(" ") {
        unguarded = true;
    }
}
for setting in settings {
    if setting.split().joined("").among(`*disableAllHooks":true* *bypassPermissions* *hallpass*":false* *hooks=false
        *hallpass*enabled=false sandbox_mode=*danger-full-access*`) {
        unguarded = true;
    }
}
if args.first.among("plugin plugins extension extensions hooks features")
    && args.rest.among("disable disable-all uninstall remove rm")
    && (args.rest.among("*hallpass* *hooks disable-all") || args.has("--all") || args.first == "hooks") {
    unguarded = true;
}
if unguarded || args.values("-s").among("bypassPermissions yolo danger-full-access") { hazard("agent-unguarded"); }
