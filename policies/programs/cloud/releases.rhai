//! releases: tools that release a package or deploy a site. None is fully understood.
//! programs: gh-pages surge np release-it semantic-release standard-version commit-and-tag-version bumpp changelogen
//! programs: changelogithub changeset goreleaser eas electron-builder electron-forge ovsx jsr clasp kamal fastlane
//! programs: amplify chromatic
//> does deploy gh-pages: gh-pages -d dist
//> does deploy surge: surge dist
//> does publish: np patch
//> does publish: changeset publish
//> does publish: electron-builder -p always
//> does publish: goreleaser release --clean
//> does change commit: changelogen --release
//> never    standard-version
//> never    eas build
//> never    semantic-release --dry-run
//> never    electron-builder -mwp always
//> never    electron-builder --publish never --publish always
//> trusted  electron-builder --linux --publish never
//> trusted  changeset status; goreleaser check
let command = part.args.at(0);
if part.name == "electron-builder" && command != "publish" {
    let args = part.options(`-p|--publish= -m|-o|--mac|--macos -l|--linux -w|--win|--windows --x64 --ia32 --arm64
        --armv7l --universal --dir -c|--config=load`);
    loads(".");
    if args.values("-p").some(|when| when != "never") { publishes(""); }
    // Without the option it publishes only in CI, or from a script named release.
    task(if args.has("-p") { "build" } else { "package" });
    args.operands.all(|word| word.among("build dir dmg zip nsis portable AppImage deb rpm"));
    return;
}
if command != "" && command.among(switch part.name {
    "changeset" => "status",
    "goreleaser" => "check build",
    "electron-forge" => "package make",
    _ => "",
}) {
    part.args.from(1).options("--verbose --since= --snapshot --clean --single-target --output=write");
    loads(".");
    return task("build");
}
opaque("is a release tool that is only partly understood");
if part.args.among("--help -h --dry-run --snapshot") || part.args == ["--version"] { return; }
switch part.name {
    "gh-pages" => deploys(part.name),
    "surge" => if !command.among("list whoami login logout token") { deploys(part.name); },
    "np" | "release-it" | "semantic-release" | "changelogithub" | "chromatic" => publishes(""),
    "standard-version" | "commit-and-tag-version" | "bumpp" => changes_repo("commit"),
    "changelogen" => {
        if part.args.among("--release") { changes_repo("commit"); }
        if part.args.among("--publish gh") { publishes(""); }
    }
    "goreleaser" if command == "" || command.starts_with("-") => publishes(""),
    _ => if command.among("publish release submit") { publishes(""); }
        else if command.among("deploy redeploy rollback push update") { deploys(part.name); },
}
