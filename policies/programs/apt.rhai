//! apt: Debian's package tools. Their queries read local lists.
//! programs: apt apt-get apt-cache dpkg dpkg-query
//! inert: --help --version
//> allow    apt list --installed
//> allow    apt-cache policy curl
//> never    apt-cache -o Dir::Cache::pkgcache=x search curl
//> never    apt-get install -y curl
//> allow    dpkg -l 'libssl*'
//> allow    dpkg-query -W -f '${Version}' curl
//> never    dpkg -i app.deb
let understood = if part.name.starts_with("dpkg") {
    part.options(`-l|--list|-s|--status|-L|--listfiles|-S|--search|-W|--show|--get-selections|--print-architecture
        -f|--showformat= --no-pager`).has("-l")
} else {
    let args = part.options("--installed --upgradable -a|--all-versions -n|--names-only -q|--quiet");
    args.first.among("list show search policy madison depends rdepends showpkg pkgnames") && !args.rest.among("*/*")
};
if !understood { opaque("installs or removes system packages"); }
