//! printenv: prints the environment, or some variables of it.
//! inert: --help --version
//> allow    printenv PATH HOME
//> never    printenv
//> never    printenv DATABASE_URL
//> ask      printenv AWS_SECRET_ACCESS_KEY
//> allow    printenv GOPATH JAVA_HOME
let names = part.options("-0|--null").operands;
if names.is_empty() { reads_environment(); }
ignores(names);
for name in names {
    if name.among(`HOME PATH PWD USER LOGNAME SHELL TERM LANG LC_ALL TMPDIR EDITOR CI NODE_ENV VIRTUAL_ENV GOPATH
        JAVA_HOME TZ HOSTNAME`) { continue; }
    reads_environment();
    if name.among("*_TOKEN *SECRET* *PASSWORD *_KEY") { hazard("reveal-secret"); }
}
