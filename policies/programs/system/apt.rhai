//! apt: Debian's package tools. Their queries read local lists.
//! programs: apt apt-get apt-cache dpkg dpkg-query
//! inert: --help --version
//> allow    apt list --installed
//> allow    apt-cache policy curl
//> never    apt-cache -o Dir::Cache::pkgcache=x search curl
//> never    apt-get install -y curl
//> allow    dpkg -l 'libssl*'
//> allow    dpkg-query -W -f '${Version}' curl
//> allow    dpkg --print-foreign-architectures
//> allow    dpkg --compare-versions 1 lt 2
//> never    dpkg -i app.deb
//> never    dpkg -f app.deb -l
//> does new_dependency curl: apt-get -o Acquire::Retries=3 install -y curl
if part.name.starts_with("dpkg") {
    // For dpkg itself, -f reads a package file, and the first operand ends the options.
    let args = part.leading(`-l|--list|-s|--status|-L|--listfiles|-S|--search|-W|--show|--get-selections
        --print-architecture|--print-foreign-architectures|--compare-versions --showformat= --no-pager`
        + if part.name == "dpkg" { "" } else { " -f=" });
    if args.has("-l --compare-versions") { return ignores(args.operands); }
} else {
    let args = part.options(`--installed --upgradable -a|--all-versions -n|--names-only -q|--quiet -y|--yes
        --no-install-recommends -o|--option|-c|--config-file|-t|--target-release=`);
    if args.first.among("list show search policy madison depends rdepends showpkg pkgnames")
        && !args.rest.among("*/*") && !args.has("-o") {
        return ignores(args.rest);
    }
    if args.first.among("install reinstall") {
        adds_dependency(args.rest);
        return opaque("runs the packages' own install scripts");
    }
}
opaque("may do more than look up system packages");
