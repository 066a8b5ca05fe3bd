//! Well-known file and folder names. Secret and guarded names are in lower case.

use wildmatch::WildMatch;

use crate::host::{HostFiles, Profile};
use crate::model::{AbsPath, among, strip_folder};

const SECRET_FILES: &str = ".env .env.* .env-* .env_* *.env .envrc .dev.vars .netrc _netrc .git-credentials .pgpass \
    .my.cnf .pypirc .htpasswd .vault-token .secrets .s3cfg .boto id_rsa* id_dsa* id_ecdsa* id_ed* *.pem *.key *.p8 \
    *.p12 *.pfx *.jks *.keystore *.kdbx *.ppk *.tfstate *.tfstate.backup *.tfvars kubeconfig credentials \
    credentials.json credentials.toml credentials.yml credentials.yaml credentials.db .credentials.json secrets.json \
    secrets.yml secrets.yaml secrets.toml secret.yml secret.yaml service-account*.json service_account*.json \
    client_secret*.json ssh_host_*_key";
const PUBLIC_TWINS: &str = "*.pub *.example *.sample *.template *.tmpl *.dist *.defaults *.schema .env.example.* \
    .env.sample.* example.env sample.env template.env *.example.env *.d.ts";
/// Secret only when they hold a token, as most projects' copies are plain settings.
const MAYBE_SECRET_FILES: &str = ".npmrc .yarnrc .yarnrc.yml";
const SECRET_FOLDERS: &str = ".ssh .aws .gnupg .kube .password-store .secrets";
const HOME_SECRETS: &str = ".azure .docker/config.json .config/gh/hosts.yml .config/gcloud .config/glab-cli \
    .config/op .config/rclone .config/sops .config/hub .config/containers/auth.json .config/git/credentials .npmrc \
    .yarnrc .yarnrc.yml .m2/settings.xml \
    .gradle/gradle.properties .terraform.d .terraformrc .composer/auth.json .config/composer/auth.json \
    .cache/huggingface/token .local/share/keyrings library/keychains .bash_history .zsh_history .psql_history \
    .mysql_history";
const SYSTEM_SECRETS: &str = "/etc/shadow /etc/shadow- /etc/gshadow /etc/gshadow- /etc/master.passwd \
    /etc/ssl/private /etc/krb5.keytab /etc/wireguard /run/secrets /var/run/secrets";
const SOURCE_ENDINGS: &str = "rs go py pyi ts tsx mts cts js jsx mjs cjs vue svelte astro java kt kts scala cs fs rb \
    php ex exs erl swift m mm c h cc cpp hpp zig dart lua hs ml nix sh bash zsh sql proto graphql html css scss md \
    mdx rst rhai";

const BUILD_OUTPUT: &str = "target node_modules dist build out obj coverage htmlcov __pycache__ .pytest_cache \
    .mypy_cache .ruff_cache .tox .nox .venv .next .nuxt .svelte-kit .astro .turbo .parcel-cache .vite .cache .output \
    .nyc_output .gradle .build _build DerivedData .dart_tool .zig-cache zig-out dist-newstyle .stack-work \
    cmake-build-* test-results playwright-report storybook-static .eslintcache .coverage coverage.out coverage.xml \
    .DS_Store *.egg-info *.pyc *.o *.class *.tsbuildinfo";

/// Where a project keeps its own policy.
pub const PROJECT_FOLDER: &str = ".hallpass";

pub(super) const TEMP_ROOTS: &str = "/tmp /var/tmp /private/tmp /private/var/tmp";
pub(super) const USER_TEMP_ROOTS: &str = "/var/folders /private/var/folders";
pub(super) const SYSTEM_FOLDERS: &str = "/usr /bin /sbin /lib /lib32 /lib64 /etc /private/etc /opt /boot /nix/store \
    /System /Library /Applications /proc/cpuinfo /proc/meminfo /proc/version /proc/loadavg /proc/uptime";
pub(super) const DEPENDENCY_CACHES: &str = ".cargo/registry .cargo/git .cargo/bin .rustup/toolchains go/pkg go/bin \
    .m2/repository .gradle/caches .nuget/packages .npm/_npx .bun/install .pnpm-store .local/share/pnpm Library/pnpm \
    .nvm/versions .pyenv/versions .rbenv/versions .asdf/installs .local/share/mise/installs .local/share/uv/python \
    .local/share/uv/tools .local/lib .cache/uv .cache/pip .cache/pypoetry/virtualenvs .cache/deno .hex/packages \
    .pub-cache/hosted .gem/ruby .ivy2/cache";
/// The skills of agents that are not hosts.
const OTHER_SKILLS: &str = ".agents/skills .config/opencode/skills";

/// Where else in a project agents find code, tools or skills that they use unasked.
const OTHER_AGENT_FILES: &str = ".agents/ .opencode/ opencode.json opencode.jsonc .github/extensions/ .github/skills/ \
    .github/agents/ .windsurf/ .kiro/ .roo/ .kilocode/ .clinerules/ .continue/ .factory/ .qwen/ .junie/ .augment/ .pi/";

/// The names of the folders and files that any agent runs code from, as `is_named` takes them.
pub(crate) fn agent_folders() -> String {
    Profile::all().flat_map(|host| [host.files.folder, "/ "]).chain([OTHER_AGENT_FILES, " "]).collect()
}

pub(super) fn in_any(folders: &str, path: &str) -> bool {
    folders.split_ascii_whitespace().any(|folder| strip_folder(path, folder).is_some())
}

pub(super) fn is_secret_file(name: &str) -> bool {
    among(SECRET_FILES, name) && !among(PUBLIC_TWINS, name)
}

pub(super) fn may_hold_token(name: &str) -> bool {
    among(MAYBE_SECRET_FILES, name)
}

pub(super) fn is_secret_folder(name: &str) -> bool {
    among(SECRET_FOLDERS, name)
}

pub(super) fn is_secret_place(path: &str, below_home: Option<&str>) -> bool {
    let in_folder = path.split('/').any(|name| name.starts_with('.') && is_secret_folder(name));
    (in_folder && !path.ends_with(".pub"))
        || below_home.is_some_and(|rest| {
            in_any(HOME_SECRETS, rest) || Profile::all().any(|host| in_any(host.files.logins, rest))
        })
        || in_any(SYSTEM_SECRETS, path.strip_prefix("/private").unwrap_or(path))
        || (path.starts_with("/proc/") && path.ends_with("/environ"))
}

/// Whether `path` is a secret within a host's folder. Claude Code takes `~/.claude.json` along when its folder moves.
pub(super) fn is_host_secret(files: &HostFiles, path: &str) -> bool {
    in_any(files.logins, path) || in_any(files.logins, &[files.folder, "/", path].concat())
}

/// Whether a path below home is there for an agent to read while it works on `project`.
pub(super) fn is_for_agents(below_home: &str, project: Option<&AbsPath>) -> bool {
    let is_its = |files: &HostFiles| {
        in_any(files.skills, below_home) || project.is_some_and(|project| (files.is_saved_output)(project, below_home))
    };
    in_any(OTHER_SKILLS, below_home) || Profile::all().any(|host| is_its(&host.files))
}

/// Whether only source files can match this name glob.
pub(super) fn rules_out_secrets(glob: &str) -> bool {
    let is_source = |ending: &str| among(SOURCE_ENDINGS, ending);
    let listed = glob.strip_prefix("*.{").and_then(|list| list.strip_suffix('}'));
    listed.map_or_else(
        || glob.rsplit_once('.').is_some_and(|(_, ending)| is_source(ending)),
        |list| list.split(',').all(is_source),
    )
}

pub(super) fn is_build_output(name: &str) -> bool {
    among(BUILD_OUTPUT, name)
}

/// Where hallpass or an agent's hooks are switched on or off, below home or any project.
pub(super) fn hook_wiring() -> impl Iterator<Item = &'static str> {
    Profile::all().flat_map(|host| host.files.wiring.split_ascii_whitespace()).chain([PROJECT_FOLDER])
}

pub(super) fn is_hook_wiring(path: &str) -> bool {
    path.match_indices("/.").any(|(at, _)| hook_wiring().any(|wiring| strip_folder(&path[at + 1..], wiring).is_some()))
}

/// The hook wiring that would lie directly in a folder of this name.
pub(super) fn wiring_in(folder: &str) -> impl Iterator<Item = &'static str> {
    hook_wiring().filter_map(move |path| strip_folder(path, folder))
}

/// Whether a program's name glob can match `name`. Syntax beyond `*` and `?` might match anything.
pub(super) fn glob_may_match(glob: &str, name: &str) -> bool {
    glob.contains(['[', '{', '\\', '/', '!', '^']) || WildMatch::new_case_insensitive(glob).matches(name)
}
