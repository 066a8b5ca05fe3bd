// Made by `hallpass policy api --definitions`.
module static;

const part: Part;
const request: Request;

/// Allows the part if it fits the pattern exactly, with the body of its task or script. It says whether it did.
fn allow(pattern: ?) -> bool;

/// Allows the part, and the body of its task or script. In a rule `on: call`, every part. It leaves out a command such as `/tmp/acme` or `PATH=. acme`: see [Rules](rules.md#allowing).
fn allow() -> ();

/// The same, but leaves its body's parts to be judged.
fn allow_if_body() -> ();

/// Says why this rule does not allow the part. `why` follows the part in a sentence.
fn pass(why: ?) -> ();

/// Prompts the user. The finding's id is the rule's name.
fn ask(reason: ?) -> ();

/// The same, with the id `rule/name`. The name must be written in the rule's source.
fn ask(name: ?, reason: ?) -> ();

/// Refuses the call. The agent reads the reason.
fn deny(reason: ?) -> ();

/// The same, with the id `rule/name`.
fn deny(name: ?, reason: ?) -> ();

/// Lifts that objection of a later-ranked rule from this part.
fn waive(id: ?) -> ();

/// The same if the part fits the pattern exactly.
fn waive(id: ?, pattern: ?) -> bool;

/// Adds context for the agent, and changes no verdict.
fn advise(text: ?) -> ();

/// At stop: sends the agent back to work, at most three times in a turn.
fn send_back(reason: ?) -> ();

/// Sets a mark for the rest of the session. Each rule has its own.
fn mark(name: ?) -> ();

/// Clears it.
fn unmark(name: ?) -> ();

/// Before a tool: sets it once the tool has succeeded.
fn mark_on_success(name: ?) -> ();

/// Whether it is set.
fn marked(name: ?) -> bool;

/// Appends a line to the rule's own journal in the state folder. Ignored in a project that is not trusted.
fn journal(line: ?) -> ();

/// Whether the command fits the pattern exactly.
fn is(part: Part, pattern: ?) -> bool;

/// Whether it fits, however loosely. This is the test for an objection: an `allow()` or `waive(id)` after a loose fit is ignored.
fn matches(part: Part, pattern: ?) -> bool;

/// `command`, `redirect`, `shell`, `tool` or `whole`.
fn get kind(part: Part) -> String;

/// A command's program, without its folder.
fn get program(part: Part) -> String;

/// Its arguments.
fn get args(part: Part) -> Array;

/// The program as written, then its arguments.
fn get words(part: Part) -> Array;

/// Its assignments that are not known to be harmless.
fn get env(part: Part) -> Array;

/// A short form for messages.
fn get text(part: Part) -> String;

/// Whether its effects are all known.
fn get understood(part: Part) -> bool;

/// What is not understood about it: its `program`, its `arguments`, further `effects`, the `shell` syntax, a `variable`, `files` that the call changes, or leaving the `sandbox`.
fn get doubts(part: Part) -> Array;

/// What it does, the gravest first.
fn get effects(part: Part) -> Array;

/// Its effects of these kinds or operations, such as `"write push"`.
fn effects_of(part: Part, kinds: ?) -> Array;

/// Short for `part.effects_of("delete")`. Each kind and operation has such a plural.
fn get deletes(part: Part) -> Array;

/// Whether it has any.
fn has(part: Part, kinds: ?) -> bool;

/// Whether a `secret`, the `environment`, a `credential` variable or a `download` flows into it.
fn carries(part: Part, sources: ?) -> bool;

/// Whether the call's success proves that this command ran to its end and succeeded.
fn get sets_status(part: Part) -> bool;

/// The parts that it starts, at any depth.
fn get inside(part: Part) -> Array;

/// The tasks and scripts whose body it is in, as effects, the innermost first.
fn get callers(part: Part) -> Array;

/// Parses its arguments, as a program script does.
fn options(part: Part, spec: ?) -> Args;

/// Its broad kind: `list`, `read`, `write`, `delete`, `load`, `execute`, `interpret`, `run`, `task`, `install`, `inspect`, `change`, `query`, `fetch`, `send`, `variable` or `hazard`.
fn get kind(effect: Effect) -> String;

/// The same as its kind, or more exactly `move`, `new_folder`, `mode_change`, `push`, `forge_change`, `publish`, `deploy`, `migrate`, `signal`, `new_dependency`, `cloud_query` or `service`.
fn get operation(effect: Effect) -> String;

/// For a write: `create`, `edit` or `replace`. For a push, a change to a forge or a change to the repository: the action that its script gave.
fn get action(effect: Effect) -> String;

/// The task, script, host, service, package, process, variable or hazard.
fn get name(effect: Effect) -> String;

/// A short form for messages, which follows "would".
fn get text(effect: Effect) -> String;

/// `here`, `host` or `container`. A path that is not here is not known.
fn get location(effect: Effect) -> String;

/// That host or container, or `""`.
fn get location_name(effect: Effect) -> String;

/// Where the code or data behind it came from.
fn carries(effect: Effect, sources: ?) -> bool;

/// The path with links followed, or `""` if it is not known.
fn get path(effect: Effect) -> String;

/// The same from the project's top, or `""` outside it.
fn get relative(effect: Effect) -> String;

/// `project`, `worktree`, `trusted`, `temp`, `stream`, `device`, `system`, `cache`, `agent`, `home`, `outside` or `unknown`.
fn get place(effect: Effect) -> String;

/// Whether the path exists now.
fn get exists(effect: Effect) -> bool;

/// Whether it reaches below the path.
fn get is_tree(effect: Effect) -> bool;

/// Whether the path ends in one of these, in any case. `x/` is anything in a folder `x`.
fn is_named(effect: Effect, names: ?) -> bool;

/// Whether all of that folder goes with it.
fn holds(effect: Effect, folder: ?) -> bool;

/// Whether it names a credential.
fn get is_secret(effect: Effect) -> bool;

/// Whether reading the tree would open one, or follow a link elsewhere.
fn get may_reach_secret(effect: Effect) -> bool;

/// Whether the tree holds one of these names, a secret, a guarded file or a link.
fn may_reach(effect: Effect, names: ?) -> bool;

/// Whether it is one of hallpass's own files, or hook wiring.
fn get is_guarded(effect: Effect) -> bool;

/// Whether it is a folder above one.
fn get holds_guarded(effect: Effect) -> bool;

/// Whether all of the root or of a system folder goes with it.
fn get is_system_folder(effect: Effect) -> bool;

/// Whether it lies inside temp and is not all of it.
fn get is_temp_file(effect: Effect) -> bool;

/// Whether it has a well-known name and no tracked file in it.
fn get is_build_output(effect: Effect) -> bool;

/// Whether git's index has it, or a file below it.
fn get is_tracked(effect: Effect) -> bool;

/// Whether git holds the file's present content.
fn get is_recoverable(effect: Effect) -> bool;

/// Whether it reads a small private temp file whose value the analysis used.
fn get is_sentinel(effect: Effect) -> bool;

/// Whether it is the project's repository, with no setting that starts a program.
fn get is_plain_repo(effect: Effect) -> bool;

/// For a move: the write that it makes. Otherwise `()`.
fn get destination(effect: Effect) -> ?;

/// For a task or a script: whether its shell text became parts.
fn get has_body(effect: Effect) -> bool;

/// For a search: what it looks for.
fn get patterns(effect: Effect) -> Array;

/// For a search: whether it prints lines, and not only names or counts.
fn get prints_lines(effect: Effect) -> bool;

/// For a request: whether its host, which is its `name`, is this machine.
fn get is_loopback(effect: Effect) -> bool;

/// For a request: its HTTP method in upper case. This and the next three are `""` if the command gives none.
fn get method(effect: Effect) -> String;

/// Its URL's scheme, such as `https`.
fn get scheme(effect: Effect) -> String;

/// Its port.
fn get port(effect: Effect) -> String;

/// What follows the host and port, with any query.
fn get url_path(effect: Effect) -> String;

/// For a push or a change to a forge: the remote or repository that the command names, or `""`.
fn get repository(effect: Effect) -> String;

/// For a push: the ref that changes, such as `refs/tags/v1`, or `""` if it cannot be told.
fn get reference(effect: Effect) -> String;

/// The same as a branch's name, or `""` if it is not known to be a branch.
fn get branch(effect: Effect) -> String;

/// Whether that branch is `main`, `master` or the default branch of `origin`.
fn get is_default_branch(effect: Effect) -> bool;

/// `before-tool`, `after-tool`, `prompt`, `subagent-start`, `stop`, `pre-compact`, `session-start`, `session-end` or `doctor`.
fn get event(request: Request) -> String;

/// `claude`, `codex`, `gemini`, `cursor` or `copilot`.
fn get host(request: Request) -> String;

/// Whether an allow may let the call out of the host's sandbox, because the host does not say why it asks.
fn get may_leave_sandbox(request: Request) -> bool;

/// The host's permission mode, or `""`.
fn get mode(request: Request) -> String;

/// The tool, by Claude Code's name.
fn get tool(request: Request) -> String;

/// The tool's input.
fn get input(request: Request) -> Map;

/// The whole shell text, or `""`. Judge parts, not this.
fn get command(request: Request) -> String;

/// The user's prompt; at the start or end of a session, the host's word for why.
fn get prompt(request: Request) -> String;

/// Every part of the call.
fn get parts(request: Request) -> Array;

/// After a tool: whether the host reports success.
fn get succeeded(request: Request) -> bool;

/// After a tool: whether it reports failure. Some hosts report neither.
fn get failed(request: Request) -> bool;

/// Whether the command goes on after the tool returns.
fn get background(request: Request) -> bool;

/// The folder that the call starts in.
fn get cwd(request: Request) -> String;

/// The project's folder, or `""`.
fn get project(request: Request) -> String;

/// The user's home, or `""`.
fn get home(request: Request) -> String;

/// Whether the user trusts the project.
fn get trusted(request: Request) -> bool;

/// The folders that agents take settings, commands, plugins and hooks from, as names for `is_named`.
fn agent_folders() -> String;

/// The same for the files that they take instructions from.
fn agent_instructions() -> String;

/// The program's name, without its folder.
fn get program(part: Part) -> String;

/// The name that chose this script, such as `git:log`.
fn get name(part: Part) -> String;

/// The arguments.
fn get args(part: Part) -> Array;

/// Its standard input; `""` when nothing is piped in.
fn get input(part: Part) -> String;

/// Parses the arguments, with options anywhere before `--`.
fn options(part: Part, spec: ?) -> Args;

/// Parses the options before the first operand.
fn leading(part: Part, spec: ?) -> Args;

/// Says that these arguments make no difference to what the command does. It takes a word or an array.
fn ignores(words: ?) -> ();

/// Sees names or metadata, at any depth. Wherever it says `paths`, give a word or an array.
fn lists(paths: ?) -> ();

/// Reads a file; `-` is standard input.
fn reads(paths: ?) -> ();

/// Reads a file, or all below a folder.
fn reads_tree(paths: ?) -> ();

/// Reads the files below a folder that a filter lets through.
fn reads_tree(paths: ?, filter: ?) -> ();

/// Reads a file to look for patterns. `prints_lines` is false if it prints only names or counts.
fn searches(paths: ?, patterns: ?, prints_lines: ?) -> ();

/// The same for the files below a folder that a filter lets through.
fn searches(paths: ?, patterns: ?, prints_lines: ?, filter: ?) -> ();

/// Creates a file, or replaces its content.
fn writes(paths: ?) -> ();

/// The same for anything below a folder.
fn writes_tree(paths: ?) -> ();

/// Creates a file, appends to it, or rewrites it from its present content.
fn edits(paths: ?) -> ();

/// The same for anything below a folder.
fn edits_tree(paths: ?) -> ();

/// Gives a file or folder a new path.
fn moves(from: ?, to: ?) -> ();

/// Makes a folder.
fn makes_folder(paths: ?) -> ();

/// Changes permissions or owners.
fn changes_mode(paths: ?) -> ();

/// The same for anything below a folder.
fn changes_mode_tree(paths: ?) -> ();

/// Removes a file or an empty folder.
fn deletes(paths: ?) -> ();

/// Removes a folder with its contents.
fn deletes_tree(paths: ?) -> ();

/// Removes what a filter picks below a folder.
fn deletes_tree(paths: ?, filter: ?) -> ();

/// Runs code or obeys configuration from there.
fn loads(paths: ?) -> ();

/// Runs a script or binary.
fn executes(path: ?) -> ();

/// Runs inline code.
fn interprets(code: ?) -> ();

/// Runs a project task in the current folder.
fn task(name: ?) -> ();

/// The same, with the task's shell text, which becomes parts.
fn task(name: ?, body: ?) -> ();

/// Installs what the project's lockfile names.
fn installs() -> ();

/// Reads the current folder's repository.
fn inspects_repo() -> ();

/// Changes it and loses no work.
fn changes_repo() -> ();

/// The same, where the change is a `commit`, a `reset`, a `switch` of branch or a new `tag`.
fn changes_repo(action: ?) -> ();

/// Prints the environment.
fn reads_environment() -> ();

/// Does something known to be dangerous. An id that hallpass does not have is an error.
fn hazard(id: ?) -> ();

/// Does something that is not understood. `why` follows the command in a sentence.
fn opaque(why: ?) -> ();

/// Records what a sed script reads, writes and runs.
fn inspect_sed(script: ?) -> ();

/// The same for awk.
fn inspect_awk(program: ?) -> ();

/// Only reads from the user's own forge, remote or registry.
fn queries(service: ?) -> ();

/// Only reads from a cloud account or a cluster.
fn queries_cloud(service: ?) -> ();

/// Downloads from a URL or host.
fn fetches(urls: ?) -> ();

/// The same, with its HTTP method.
fn fetches(urls: ?, method: ?) -> ();

/// Sends data to a URL or host.
fn sends(urls: ?) -> ();

/// The same, with its HTTP method.
fn sends(urls: ?, method: ?) -> ();

/// Pushes a git refspec, where `""` is the current branch and `*` is several refs. The action is `update`, `force` or `remove`.
fn pushes(remote: ?, refspec: ?, action: ?) -> ();

/// Changes a repository on a forge; `""` is the current folder's. The action is `open`, `comment`, `edit`, `approve`, `merge`, `release` or `settings`.
fn changes_forge(forge: ?, repository: ?, action: ?) -> ();

/// Uploads a package or an image. This and the next five take a word or an array, or `""` where it cannot be told.
fn publishes(registries: ?) -> ();

/// Changes what runs on a cluster, in a cloud or at a hosting service.
fn deploys(destinations: ?) -> ();

/// Changes a database's schema, or seeds it.
fn migrates(databases: ?) -> ();

/// Downloads a package that no lockfile names, to install or to run it.
fn adds_dependency(packages: ?) -> ();

/// Starts something that keeps running.
fn starts_service(names: ?) -> ();

/// Sends a signal to a process, or stops a service or a container.
fn signals(processes: ?) -> ();

/// Says that the effects and commands below this line happen on another host.
fn on_host(name: ?) -> ();

/// The same for a container, an image or a pod.
fn in_container(name: ?) -> ();

/// Starts a command, which becomes a part.
fn runs(words: ?) -> ();

/// The same, with assignments such as `A=1`.
fn runs(words: ?, env: ?) -> ();

/// Starts a command in which `item` stands for any number of words.
fn runs_batch(words: ?, item: ?) -> ();

/// Runs shell text, which becomes parts.
fn runs_shell(text: ?) -> ();

/// The same, with `$0` and the arguments after it.
fn runs_shell(text: ?, args: ?) -> ();

/// Runs a shell script, whose body becomes parts.
fn runs_shell_file(path: ?) -> ();

/// The same, with arguments.
fn runs_shell_file(path: ?, args: ?) -> ();

/// When this script ends, runs the script for `name` on the same part with these arguments.
fn delegate(name: ?, words: ?) -> ();

/// The same if there is such a script, and otherwise nothing.
fn also(name: ?, words: ?) -> ();

/// Moves the folder that later paths, tasks and commands start from.
fn chdir(path: ?) -> ();

/// Declares these assignments harmless, as in `GOOS CGO_* PAGER=cat`. `␣` stands for a blank in a value.
fn accepts_env(patterns: ?) -> ();

/// Declares that these variables name a cache or output folder, which it writes below if the call sets them.
fn writes_env(names: ?) -> ();

/// Its whole output is this line.
fn prints(word: ?) -> ();

/// Its output is that file.
fn prints_file(path: ?) -> ();

/// Its output is its input.
fn prints_input() -> ();

/// Its output is some of its input's lines, unchanged.
fn prints_some_lines() -> ();

/// The one command that it starts has its input, output and exit status.
fn prints_child() -> ();

/// Stands for digits or hex.
fn any_token() -> String;

/// Stands for one word that is not an option.
fn any_name() -> String;

/// Stands for any one word.
fn any_text() -> String;

/// Stands for paths below `root`.
fn any_path(root: ?, filter: ?) -> String;

/// Stands for one item of its input, split at line ends or at NULs.
fn input_item(nul: ?) -> String;

/// Parses these words. In a program script, an unknown option makes the part opaque.
fn options(words: Array, spec: ?) -> Args;

/// The same, up to the first operand.
fn leading(words: Array, spec: ?) -> Args;

/// The words that are not options or their values.
fn get operands(args: Args) -> Array;

/// The first operand, or `""`.
fn get first(args: Args) -> String;

/// The operands after the first.
fn get rest(args: Args) -> Array;

/// The operands before `--`.
fn get before_dashes(args: Args) -> Array;

/// The operands after `--`.
fn get after_dashes(args: Args) -> Array;

/// Whether every option was in the spec.
fn get understood(args: Args) -> bool;

/// Whether any of these options was given, by any spelling. A name that no spec has is an error.
fn has(args: Args, names: ?) -> bool;

/// Their last value, or `""`.
fn value(args: Args, names: ?) -> String;

/// All of their values.
fn values(args: Args, names: ?) -> Array;

/// Whether there is such a file or folder. In a rule, paths start from the project or `~/`.
fn exists(path: ?) -> bool;

/// Whether it is a folder.
fn is_dir(path: ?) -> bool;

/// Seconds since it last changed, or -1 if it does not exist.
fn age(path: ?) -> int;

/// The closest such path in this folder or above, or `""`.
fn nearest(name: ?) -> String;

/// The paths of its first 1,000 files, sorted.
fn files_in(folder: ?) -> Array;

/// A file's text, or `()` if it is missing, secret or over 256 KiB. Rules read only the project's.
fn text_file(path: ?) -> ?;

/// The same, parsed as JSON.
fn json_file(path: ?) -> ?;

/// The same, parsed as TOML.
fn toml_file(path: ?) -> ?;

/// The user's home, or `""`.
fn home() -> String;

/// The top of the work tree, or `""`.
fn repo_root() -> String;

/// The branch that is checked out, or `""`.
fn current_branch() -> String;

/// The default branch of `origin`, or `""`.
fn default_branch() -> String;

/// Whether it is not yet this time, given as `2030-01-31T18:00:00Z`.
fn before(time: ?) -> bool;

/// Whether all of the word is known before the command runs.
fn known(word: ?) -> bool;

/// Whether none of it is, as for a path that `find` prints.
fn is_placeholder(word: ?) -> bool;

/// Whether it is one of the blank-separated patterns, where `*` is any text.
fn among(word: String, patterns: ?) -> bool;

/// Whether any of the words is.
fn among(words: Array, patterns: ?) -> bool;

/// Its identifiers, in lower case.
fn terms(word: String) -> Array;

/// The words of a name such as `test:unit`, `run_tests` or `buildAll`, in lower case.
fn pieces(word: String) -> Array;

/// The text with its quoted strings emptied.
fn unquoted(word: String) -> String;

/// The words from this one on.
fn from(words: Array, index: ?) -> Array;

/// The word at this place, or `""`.
fn at(words: Array, index: ?) -> String;

/// The words with this text between them.
fn joined(words: Array, separator: ?) -> String;

/// The words as shell text.
fn quoted(words: Array) -> String;

/// The last component.
fn base_name(path: ?) -> String;

/// The path without its last component, or `.`.
fn dir_name(path: ?) -> String;

/// Whether the name is known, is not risky, and has one of the words `build compile test tests spec unittest e2e coverage lint format fmt check typecheck validate verify vet mypy ruff`.
fn is_routine(name: ?) -> bool;

/// Whether it has one of the words `deploy* publish* release* migrat* push upload* ship promote provision* rollback send submit flash* *install seed* drop dropdb reset* delete* remove* purge* wipe* destroy* nuke* truncate*`, or one of `*prod production live` without `build`.
fn is_risky(name: ?) -> bool;

/// Whether one of them is a plain word or a long option that starts with such a word, as `deploy`, `db:migrate` and `--push` do.
fn are_risky(arguments: ?) -> bool;
