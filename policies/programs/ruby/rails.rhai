//! rails, rake: run each name as a project task.
//! programs: rails rake
//> trusted  rails test test/models/user_test.rb:12 -n /valid/
//> trusted  rails routes -g users
//> trusted  rails db:migrate:status
//> trusted  rake test TEST=test/a_test.rb
//> trusted  rake -T
//> trusted  rake -n db:drop
//> never    rake test release
//> never    rake -e 'puts 1'
//> never    rake test RAILS_ENV=production
//> never    rails db:migrate
//> never    rails db:test:prepare
//> never    rails server
//> never    rails runner 'puts 1'
//> never    rails test -e production
//> ask      rails db:drop db:create
//> ask      RAILS_ENV=production bin/rails db:reset
//> ask      rake db:schema:load
//> ask      rails credentials:show
//> never    rake -v
//> never    rails plugin new shop -T
//> trusted  rails test -d --profile
//> never    rails test:prepare deploy
//> ask      rails test:prepare db:drop
//> never    rails test:prepare -v deploy
//> trusted  rake -T db
//> does migrate: rails db:migrate
//> does migrate: rake test db:seed
//> does service: rails server -p 3000
accepts_env("RAILS_ENV=test RACK_ENV=test PARALLEL_WORKERS COVERAGE");
loads(".");
let command = part.args.at(0);
let words = part.args.from(1);
if part.name == "rails" {
    if command.among("runner r") {
        opaque("runs code in the application");
        delegate("code:inline", [words.joined(" ")]);
        return;
    }
    if command.among("server s") { starts_service("rails"); return; }
    if command.among("generate g destroy d new console c dbconsole db") {
        opaque("has a subcommand that is not understood");
        return;
    }
    // A test:x that Rails does not know goes to rake, which takes the other words for tasks.
    if command.among("test t") || command.among("test:*") && words.all(|word| word.among("-* */* *.rb*")) {
        let args = words.options(`-n|--name|-i|--include= --exclude= -s|--seed= -v|--verbose -b|--backtrace
            -f|--fail-fast -d|--defer-output -c|--color --no-color -w|--warnings --profile=?`);
        if args.operands.among("db:* *=*") { opaque("has an argument that is no test"); }
        loads(args.operands);
        task(if command == "t" { "test" } else { command });
        return;
    }
    if command == "routes" { words.options("-g|--grep= -c|--controller= -E|--expanded -u|--unused"); return; }
}
let args = part.options(`-T|--tasks -D|--describe -P|--prereqs -A|--all -n|--dry-run -t|--trace=? -q|--quiet -s|--silent
    -v|--verbose -V|--version -h|--help`);
// Rails's own commands give these letters other meanings.
if args.has("-h") || args.has("-T -D -P -n -V") && (part.name == "rake" || args.first == "") {
    ignores(args.operands);
    return;
}
let settings = [];
let named = false;
for name in args.operands {
    if name.contains("=") {
        if name.among("TEST=* SPEC=* SEED=*") { settings.push(name.sub_string(5)); }
        else if name != "RAILS_ENV=test" { opaque("sets a variable that is not understood"); }
        continue;
    }
    named = true;
    if name.among(`db:drop db:drop:* db:reset db:reset:* db:purge db:purge:* db:migrate:reset db:truncate_all
        db:schema:load db:schema:load:* db:structure:load db:seed:replant`) { hazard("destroy-data"); }
    if name.among("credentials:show credentials:fetch secrets:show") { hazard("reveal-secret"); }
    if name.among("db:migrate:status db:version about stats notes middleware zeitwerk:check") { continue; }
    if name.among(`db:migrate* db:rollback* db:seed* db:setup* db:prepare db:create* db:drop* db:reset* db:purge*
        db:truncate_all db:*:load* db:test:*`) && !name.among("db:migrate:status*") {
        migrates("");
        if !name.contains("[") { continue; }
    }
    if name.contains("[") { opaque("passes arguments to a task"); }
    if name.among("db:*") { opaque("has a database task that is not understood"); }
    task(switch name { "spec" => "test", "rubocop" | "standard" => "lint", "assets:precompile" => "build", _ => name });
}
if !named && (part.name == "rake" || !args.has("-v")) { opaque("runs the default task"); }
if !settings.is_empty() { delegate("task:spliced", settings); }
