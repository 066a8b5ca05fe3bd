//! bundle, gem: install or describe the project's gems, or run a command with them.
//! programs: bundle bundler gem
//> never    bundle install
//> never    bundle update -v
//> file     Gemfile.lock GEM
//> trusted  bundle install --jobs 4
//> trusted  RAILS_ENV=test bundle exec rspec spec/a_spec.rb:12
//> trusted  bundler list
//> trusted  bundle install --without production
//> never    bundle update
//> never    bundle add rails
//> never    bundle config
//> never    bundle exec rails server
//> ask      bundle exec rake db:drop
//> allow    gem list rails
//> allow    gem list --no-versions
//> allow    gem env home
//> never    gem list --remote --source https://example.com
//> never    gem install rails
//> never    gem env
//> ask      gem yank app -v 1.0.0
//> trusted  bundle info rails
//> trusted  bundle outdated rails
//> does new_dependency rails: bundle add rails
//> does new_dependency rails: gem install rails
//> does publish: gem push app-1.0.0.gem
if part.name == "gem" {
    let args = part.options("-v|--version -h|--help -l|--local -i|--installed -a|--all -e|--exact -d|--details"
        + " --no-versions");
    // The whole environment lists the sources, whose addresses can hold a password.
    if args.first.among("env environment") && args.rest.at(0).among("home gemdir path gempath version") { return; }
    if args.first == "" || args.first.among("list info which contents help") { ignores(args.rest); return; }
    if args.has("-h") { opaque("asks for help on a subcommand that is not understood"); return; }
    switch args.first {
        // After these, -v takes a value.
        "install" | "i" | "update" => { adds_dependency(args.rest); if args.has("-v") { opaque("names a version"); } }
        "push" => { reads(args.rest); publishes(""); }
        "yank" => { hazard("destroy-remote"); opaque("removes a gem from its registry"); }
        _ => opaque("has a subcommand that is not understood"),
    }
    return;
}
accepts_env("RAILS_ENV=test RACK_ENV=test COVERAGE");
// The Gemfile is code.
loads(".");
if part.args.at(0).among("exec e") {
    runs(part.args.from(1).leading("--keep-file-descriptors").operands);
    return;
}
let args = part.options(`-j|--jobs= --retry= --quiet --verbose --local --frozen --deployment --path=write --paths
    --without= --with= --parseable --name-only --strict --only-explicit --no-color -v|--version -h|--help`);
if args.has("-h") && args.rest.is_empty() && args.first.among("install update add") { return; }
if args.first == "" && args.has("-v -h") { return; }
switch args.first {
    "" | "install" => if nearest("Gemfile.lock") != "" { installs(); } else { adds_dependency(""); },
    "check" | "list" | "show" | "info" | "platform" | "version" => ignores(args.rest),
    "add" | "update" => adds_dependency(args.rest),
    "outdated" => { ignores(args.rest); queries("rubygems"); }
    _ => opaque("has a subcommand that is not understood"),
}
