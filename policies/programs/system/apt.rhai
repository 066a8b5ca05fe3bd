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
let understood = if part.name.starts_with("dpkg") {
    // For dpkg itself, -f reads a package file, and the first operand ends the options.
    part.leading(`-l|--list|-s|--status|-L|--listfiles|-S|--search|-W|--show|--get-selections|--print-architecture
        --print-foreign-architectures|--compare-versions --showformat= --no-pager`
        + if part.name == "dpkg" { "" } else { " -f=" }).has("-l --compare-versions")
} else {
    let args = part.options("--installed --upgradable -a|--all-versions -n|--names-only -q|--quiet");
    args.first.among("list show search policy madison depends rdepends showpkg pkgnames") && !args.rest.among("*/*")
};
if !understood { opaque("installs or removes system packages"); }
