//! container:command: the options of `run` or `exec`, a container or an image, and the command to run in it.
//! programs: container:command
//> never    docker exec web rm -rf /app/cache
//> never    docker exec web grep psql 'drop table'
//> ask      docker exec db sh -c 'psql -U app -c "TRUNCATE users"'
//> ask      docker exec -u postgres postgres dropdb app
//> ask      docker exec mysql mysql -e 'drop database shop'
//> ask      echo 'DROP TABLE users;' | docker exec -i db psql
//> ask      docker exec db pg_restore --clean -d app dump.bin
//> ask      docker compose exec web bundle exec rails db:drop
//> ask      docker compose run --rm api npx prisma migrate reset
//> ask      kubectl exec api -- python manage.py flush
//> never    docker compose exec app php artisan route:list
//> ask      docker exec db printenv POSTGRES_PASSWORD
//> ask      docker exec db cat /run/secrets/db
//> never    docker exec web printenv NODE_ENV
//> does list web: docker exec web ls /app
//> does service nginx: docker run -d -p 80:80 nginx
//> never    docker exec web true
//> never    docker exec web cat /home/dev/project/README.md
//> ask      docker exec web bin/rails db:drop
let args = part.leading(`-i|--interactive -t|--tty -T -d|--detach --rm -e|--env= -u|--user= -w|--workdir= --name=
    --platform= --index= --init --no-deps -p|--publish= --entrypoint= --privileged
    --env-file|-v|--volume|--mount|--network|--net|--add-host|--cap-add|--device|--gpus|--restart|--pull=
    -m|--memory|--cpus|--shm-size|-l|--label|-h|--hostname=`);
if args.has("--env-file --privileged") { opaque("gives the container files, settings or rights of this machine"); }
if args.has("-d -p") { starts_service(args.first); }
in_container(args.first);
let words = args.values("--entrypoint").filter(|word| word != "") + args.rest;
// Options in this place are for the image's own entry point.
if words.is_empty() || words[0].starts_with("-") { return opaque("names no command to run in the container"); }
// It runs the container's own programs, which need not be what their names say.
executes(words[0]);
runs(words, args.values("-e").filter(|setting| setting.contains("=")));
if !args.has("-d") { prints_child(); }
if words[0].among("cat */cat") && words.among("/run/secrets/* /var/run/secrets/*token")
    || words[0].among("printenv */printenv") && words.among("*PASSWORD *SECRET *SECRET_KEY* *TOKEN *API_KEY") {
    hazard("reveal-secret");
}
// The container's files cannot be seen, so a database tool behind a path or a launcher is known by its name.
let tool = words;
while tool.at(0).among("bundle exec npx pnpm yarn uv poetry run php python python3") { tool = tool.from(1); }
let name = base_name(tool.at(0));
if name != words[0] && name.among(`psql mysql mariadb mysqladmin dropdb redis-cli valkey-cli mongosh mongo
    clickhouse-client pg_restore mongorestore rails rake artisan manage.py django-admin alembic prisma mix`) {
    delegate(name, tool.from(1));
}
