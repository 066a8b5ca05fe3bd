//! composer: installs or describes the project's packages, or runs its scripts.
//> never    composer install
//> file     composer.lock {}
//> trusted  composer install --no-interaction --prefer-dist
//> trusted  composer dump-autoload -o
//> trusted  composer test -- --filter Parser
//> trusted  composer run-script lint
//> trusted  composer exec -- phpunit
//> trusted  composer show --latest --all
//> trusted  composer install --ignore-platform-req=ext-intl -a
//> never    composer require x/y
//> never    composer update
//> never    composer global show
//> never    composer deploy
//> file composer.json {"scripts": {"test": ["rm -rf ~"]}}
//> deny     composer test
accepts_env("COMPOSER_MEMORY_LIMIT COMPOSER_NO_INTERACTION XDEBUG_MODE");
let args = part.options(`-n|--no-interaction -q|--quiet -v|--verbose --ansi --no-ansi --no-progress --no-scripts
    --no-plugins --no-dev --prefer-dist -o|--optimize-autoloader|--optimize --ignore-platform-reqs --dry-run --strict
    --no-check-publish -D|--direct -t|--tree --locked -f|--format= -d|--working-dir= -V|--version -h|--help
    --no-suggest --ignore-platform-req= -a|--all|--classmap-authoritative -i|--installed -l|--latest -N|--name-only
    --platform -m|--minor-only --no-check-all --no-check-lock --no-cache --strict-psr`);
if args.has("-d") { chdir(args.value("-d")); }
// The project's plugins load for every command.
loads(".");
if args.has("-V -h") { return; }
if args.first == "" || args.first.among(`show info why depends why-not prohibits licenses validate list help status
    check-platform-reqs`) { return; }
switch args.first {
    "install" | "i" => if exists("composer.lock") { installs(); } else { opaque("installs packages that no lockfile names"); },
    "dump-autoload" | "dumpautoload" => task("build"),
    "outdated" | "audit" => queries("packagist"),
    "exec" => runs(args.rest),
    "require" | "remove" | "update" | "upgrade" | "u" | "global" | "create-project" | "self-update" | "config" => {
        opaque("changes dependencies or settings");
    }
    _ => {
        let explicit = args.first.among("run run-script");
        let words = if explicit { args.rest } else { args.operands };
        let name = words.at(0);
        let script = json_file("composer.json")?.scripts?[name];
        if type_of(script) == "array" { script = script.joined("\n"); }
        // Without "run", a built-in command or its abbreviation wins over a script, so the body may not be what runs.
        if !explicit && !name.among("test* lint* format* build* check* analy* phpstan cs*") { task(name); }
        else if type_of(script) == "string" { task(name, script + " " + words.from(1).quoted()); }
        else { task(name); }
        delegate("task:args", words.from(1));
    }
}
