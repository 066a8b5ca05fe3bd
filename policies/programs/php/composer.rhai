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
//> trusted  composer why x/y
//> does new_dependency x/y: composer require x/y
//> file composer.json {"scripts": {"sniff": "phpcs src", "up": "phpcs src", "test": ["@sniff", "@php artisan test"]}}
//> trusted  composer sniff
//> trusted  composer test
//> never    composer up
//> file composer.json {"scripts": {"test": "@more", "more": "@composer require x/y"}}
//> never    composer test
accepts_env("COMPOSER_MEMORY_LIMIT COMPOSER_NO_INTERACTION XDEBUG_MODE");
let args = part.options(`-n|--no-interaction -q|--quiet -v|--verbose --ansi --no-ansi --no-progress --no-scripts
    --no-plugins --no-dev --prefer-dist -o|--optimize-autoloader|--optimize --ignore-platform-reqs --dry-run --strict
    --no-check-publish -D|--direct -t|--tree --locked -f|--format= -d|--working-dir= -V|--version -h|--help
    --no-suggest --ignore-platform-req= -a|--all|--classmap-authoritative -i|--installed -l|--latest -N|--name-only
    --platform -m|--minor-only --no-check-all --no-check-lock --no-cache --strict-psr`);
if args.has("-d") { chdir(args.value("-d")); }
// The project's plugins load for every command.
loads(".");
if args.has("-V -h") || args.first == "" || args.first.among(`show info why depends why-not prohibits licenses list help
    status check-platform-reqs`) {
    ignores(args.operands);
    return;
}
switch args.first {
    "validate" => reads(args.rest),
    "install" | "i" => if exists("composer.lock") { installs(); } else { adds_dependency(""); },
    "dump-autoload" | "dumpautoload" => task("build"),
    "outdated" | "audit" => { ignores(args.rest); queries("packagist"); }
    "exec" => runs(args.rest),
    "require" | "req" | "r" | "update" | "upgrade" | "up" | "u" => adds_dependency(args.rest),
    "remove" | "global" | "create-project" | "self-update" | "config" => {
        if args.operands.among("require update create-project") { adds_dependency(""); }
        opaque("has a subcommand whose effects are not all known");
    }
    _ => {
        let explicit = args.first.among("run run-script");
        let words = if explicit { args.rest } else { args.operands };
        let name = words.at(0);
        let script = json_file("composer.json")?.scripts?[name];
        if type_of(script) == "string" { script = [script]; }
        // Without "run", a built-in command or its abbreviation wins over a script, so the body may not be what runs.
        let is_built_in = !explicit && !is_routine(name) && ` about archive audit browse bump cc check-platform-reqs
            clear-cache clearcache completion config create-project depends diagnose dump-autoload dumpautoload exec
            fund global help home info init install licenses list outdated policy prohibits reinstall remove repository
            require rm run-script search self-update selfupdate show status suggests uninstall update upgrade validate
            why-not`.contains(" " + name.to_lower());
        if is_built_in || type_of(script) != "array" { task(name); }
        else { task(name, script.map(|line| as_shell(line)).joined("\n") + " " + words.from(1).quoted()); }
        delegate("task:args", words.from(1));
    }
}

// An @ leads Composer's own PHP, Composer itself, a setting, or the name of another script.
fn as_shell(line) {
    if !line.starts_with("@") || line.starts_with("@putenv ") { return line; }
    if line.split().at(0).among("@php @composer") { return line.sub_string(1); }
    let name = line.split().at(0);
    "composer run-script " + name.sub_string(1) + " --" + line.sub_string(name.len())
}
