//! py-database: Django's commands (also as manage.py) and Alembic's.
//! programs: django-admin manage.py alembic
//> trusted  django-admin check --deploy
//> trusted  python manage.py test app.tests --keepdb --parallel 4
//> trusted  python manage.py makemigrations --check --dry-run
//> never    python manage.py makemigrations
//> never    python manage.py migrate
//> never    manage.py runserver
//> ask      python manage.py flush --noinput
//> ask      python manage.py migrate app zero
//> never    python manage.py flush --help
//> trusted  alembic heads
//> never    alembic upgrade head
//> ask      alembic -c alembic.ini downgrade base
//> never    alembic downgrade head:base --sql
//> trusted  alembic show 1a2b; python manage.py check shop
//> does migrate: alembic upgrade head
//> does migrate replica: python manage.py migrate shop --database replica
//> does service django: python manage.py runserver 8000
delegate("py:project", []);
if part.name == "alembic" {
    let args = part.options("-c|--config=load -n|--name= -x= -v|--verbose -r|--rev-range= --sql -h|--help");
    if args.operands == ["downgrade", "base"] && !args.has("--sql --help") { hazard("destroy-data"); }
    if args.first.among("heads history branches show") {
        ignores(args.rest);
    } else if args.first.among("upgrade downgrade stamp") && !args.has("--sql --help") {
        ignores(args.rest);
        migrates("");
    } else if args.first.among("upgrade downgrade stamp") {
        opaque(if args.has("--help") { "seems only to show help" } else { "runs the migrations' code to print SQL" });
    } else {
        opaque("has a subcommand that is not understood");
    }
    return;
}
let args = part.options(`--settings= -v|--verbosity= --noinput|--no-input --no-color --traceback --keepdb --failfast
    --parallel=? -k= -p|--pattern= --tag= --exclude-tag= -b|--buffer --shuffle=? --reverse --timing --deploy --check
    --fail-level= --dry-run --plan --fake --database= -c|--command= -h|--help`);
let destroys = args.first.among("flush reset_db reset_schema") || args.first == "migrate" && args.rest.at(1) == "zero";
if destroys && !args.has("--help --plan --fake") { hazard("destroy-data"); }
if args.has("-c") { delegate("code:inline", [args.value("-c")]); }
if args.first == "test" {
    loads(args.rest);
    task("test");
} else if args.first == "check" || args.first == "makemigrations" && args.has("--dry-run") {
    ignores(args.rest);
    task("lint");
} else if args.first == "migrate" && !args.has("--help --plan --check") {
    ignores(args.rest);
    migrates(args.value("--database"));
} else {
    if args.first.among("loaddata flush reset_db reset_schema") && !args.has("-h") { migrates(""); }
    if args.first.among("runserver* testserver") && !args.has("-h") { starts_service("django"); }
    opaque("runs a management command");
}
