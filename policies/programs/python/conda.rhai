//! conda: lists environments and packages, or runs a command in an environment.
//! programs: conda mamba micromamba
//! inert: --version -V --help
//> allow    conda env list
//> allow    mamba list -n dev numpy
//> trusted  conda run -n dev pytest
//> never    conda run -p /tmp/x pytest
//> never    micromamba install numpy
//> never    conda env remove -n dev
//> allow    conda info
//> does new_dependency numpy: conda install numpy
let running = part.args.at(0) == "run";
let spec = "-n|--name= --json -e|--envs --no-capture-output --live-stream";
let args = if running { part.args.from(1).leading(spec) } else { part.options(spec) };
if args.value("-n").contains("/") { opaque("uses an environment that is named by a path"); }
if running {
    delegate("py:project", []);
    delegate("py:run", args.operands);
} else if args.first == "list" {
    ignores(args.rest);
} else if args.first.among("install create update upgrade") {
    adds_dependency(args.rest);
    opaque("changes an environment");
} else if args.operands != ["env", "list"] && args.operands != ["info"] {
    opaque("has a subcommand that is not understood");
}
