//! js:project: a JavaScript tool obeys the project's configuration; the arguments are further modules it loads.
//! programs: js:project
//> trusted  NODE_ENV=test NODE_OPTIONS=--max-old-space-size=8192 npm test
//> never    NODE_OPTIONS='--max-old-space-size=8192 --require /tmp/x.js' npm test
//> never    npm_config_script_shell=/tmp/x npm test
//> never    node --import 'data:text/javascript,process.exit()' --test
//> never    node --test '{/tmp,src}/a.js'
loads(".");
for name in part.args {
    // Node imports data: and file: URLs, and some tools take JSON in place of a file name.
    // A lone placeholder stands for paths that are judged as files.
    if is_placeholder(name) || !name.among("*:* *{/* *{..* *,/* *,..*") { loads(name); continue; }
    if name.among("http://* https://*") { fetches(name); }
    opaque("loads code that is not named by a path");
}
accepts_env(`NODE_ENV NODE_NO_WARNINGS NODE_DISABLE_COLORS BABEL_ENV TIMING HEADLESS SKIP_ENV_VALIDATION DO_NOT_TRACK
    NEXT_TELEMETRY_DISABLED TURBO_TELEMETRY_DISABLED ASTRO_TELEMETRY_DISABLED TURBO_UI TURBO_FORCE NX_DAEMON NX_TUI
    NX_SKIP_NX_CACHE ESLINT_USE_FLAT_CONFIG TS_NODE_TRANSPILE_ONLY DEBUG_PRINT_LIMIT UPDATE_SNAPSHOTS
    NODE_OPTIONS= NODE_OPTIONS=--experimental-vm-modules NODE_OPTIONS=--no-warnings NODE_OPTIONS=--no-deprecation
    NODE_OPTIONS=--enable-source-maps NODE_OPTIONS=--openssl-legacy-provider NODE_OPTIONS=--max-old-space-size=2048
    NODE_OPTIONS=--max-old-space-size=4096 NODE_OPTIONS=--max-old-space-size=6144 NODE_OPTIONS=--max-old-space-size=8192
    NODE_OPTIONS=--max-old-space-size=12288 NODE_OPTIONS=--max-old-space-size=16384`);
