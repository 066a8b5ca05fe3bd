//! mkdir, mkfifo: create their operands.
//! programs: mkdir mkfifo
//! inert: --help --version
//> trusted  mkdir -p src/a/b /tmp/work
//> trusted  mkfifo -m 600 /tmp/pipe
//> never    mkdir ~/elsewhere
//> deny     mkdir -m 777 shared
//> does new_folder docs/api: mkdir docs/api
let args = part.options("-p|--parents -v|--verbose -m|--mode=");
if part.program == "mkdir" { makes_folder(args.operands); } else { writes(args.operands); }
if args.has("-m") { delegate("chmod:mode", args.values("-m")); }
