//! Which shell variables are harmless to read, to set and to pass on.

use crate::model::{among, wildcard};

const NUMBERS: &str = "PPID RANDOM UID EUID SECONDS LINENO SHLVL BASHPID EPOCHSECONDS PIPESTATUS pipestatus ? $ ! #";
const FACTS: &str = "PATH SHELL LANG LC_ALL TERM TZ HOSTNAME OSTYPE OLDPWD EDITOR CI NODE_ENV VIRTUAL_ENV GOPATH \
    JAVA_HOME BASH_VERSION ZSH_VERSION CLAUDE_PLUGIN_ROOT CLAUDE_PROJECT_DIR";
/// Their values are taken from the hook's own environment.
const SHARED: &str = "HOME TMPDIR USER LOGNAME";

const HARMLESS_ENV: &str = "LANG LANGUAGE LC_* TZ TERM COLUMNS LINES NO_COLOR FORCE_COLOR CLICOLOR CLICOLOR_FORCE CI \
    DEBUG VERBOSE LOG_LEVEL RUST_LOG RUST_BACKTRACE CARGO_TERM_COLOR NODE_NO_WARNINGS NODE_ENV=test \
    NODE_ENV=development PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE PYTHONHASHSEED PAGER=cat PAGER= GIT_PAGER=cat \
    GIT_PAGER= GH_PAGER=cat GH_PAGER= CSID";

/// Setting one of these changes the shell itself, or what programs do if it happens to be exported.
const SPECIAL: &str = "PATH CDPATH FPATH MANPATH HOME PWD OLDPWD TMPDIR TMPPREFIX IFS ENV SHELL SHELLOPTS GLOBIGNORE \
    GLOBSORT EXECIGNORE POSIXLY_CORRECT PS? PS0 PS1 PS2 PS3 PS4 PROMPT* RPROMPT* HIST* SAVEHIST OPTIND OPTARG RANDOM \
    SRANDOM SECONDS LINENO UID EUID GID EGID PPID USERNAME GROUPS FUNCNAME FUNCNEST PIPESTATUS DIRSTACK* SHLVL EPOCH* \
    COLUMNS LINES ARGV0 ARGC NULLCMD READNULLCMD STTY ZDOTDIR MODULE_PATH KEYTIMEOUT LISTMAX MAIL* TMOUT TRY_BLOCK_* \
    REPORTTIME REPORTMEMORY ERRNO TTYIDLE BASH* ZSH* COMP_* LD_* DYLD_* GIT_* SSH_* XDG_* NODE_OPTIONS NODE_PATH \
    PYTHON* PERL* RUBY* *PAGER EDITOR VISUAL LESS* *_PROXY *_proxy _ path cdpath fpath manpath mailpath module_path \
    argv status pipestatus options commands functions aliases galiases saliases builtins modules parameters \
    nameddirs userdirs dirstack histchars history prompt psvar signals watch fignore reswords dis_* functions_source funcstack funcfiletrace funcsourcetrace functrace jobdirs jobstates jobtexts zsh_*";

const CREDENTIAL: &str =
    "*TOKEN* *SECRET* *PASSWORD* *PASSWD* *API_KEY* *APIKEY* *ACCESS_KEY* *PRIVATE_KEY* *CREDENTIAL*";

/// What an inherited variable is known to hold.
pub(super) enum Inherited {
    Number,
    Fact,
    Shared,
    Credential,
    Other,
}

pub(super) fn inherited(name: &str) -> Inherited {
    match name {
        _ if among(SHARED, name) => Inherited::Shared,
        _ if among(NUMBERS, name) => Inherited::Number,
        _ if among(FACTS, name) => Inherited::Fact,
        _ if among(CREDENTIAL, &name.to_ascii_uppercase()) => Inherited::Credential,
        _ => Inherited::Other,
    }
}

pub(crate) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

pub(super) fn is_special(name: &str) -> bool {
    name != "_" && among(SPECIAL, name)
}

/// Whether `NAME=value` may be in a program's environment, given the further patterns that it `accepts`.
pub(super) fn is_harmless_env(assignment: &str, accepts: &str) -> bool {
    let (name, value) = assignment.split_once('=').unwrap_or((assignment, ""));
    let spelled = assignment.replace(' ', "␣");
    let fits = |pattern: &str| wildcard(pattern, if pattern.contains('=') { &spelled } else { name });
    // A locale, time zone or terminal given as a path is loaded from there.
    let loads = among("LANG* LC_* TZ TERM", name) && (value.starts_with(['/', ':']) || value.contains(".."));
    !loads && HARMLESS_ENV.split_ascii_whitespace().chain(accepts.split_ascii_whitespace()).any(fits)
}
