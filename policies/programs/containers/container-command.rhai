//! container:command: finds a database tool or a secret in a command for a container. Its paths are not this machine's.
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
opaque("runs a command in a container");
let clients = `psql mysql mariadb mysqladmin dropdb redis-cli valkey-cli mongosh mongo clickhouse-client pg_restore
    mongorestore rails rake artisan manage.py django-admin alembic prisma mix`;
let words = part.leading(`-i -t -T -d --rm -e|--env= --env-file= -u|--user= -w|--workdir= -v|--volume= -p|--publish=
    --name= --network= --platform= --index=`).rest;
while words.at(0).among("bundle exec npx pnpm yarn uv poetry run php python python3") { words = words.from(1); }
let name = words.at(0).split("/").pop();
if name.among(clients) {
    delegate(name, words.from(1));
} else if name == "cat" && words.among("/run/secrets/* /var/run/secrets/*token")
    || name == "printenv" && words.among("*PASSWORD *SECRET *SECRET_KEY* *TOKEN *API_KEY") {
    hazard("reveal-secret");
} else if words.at(0).among("sh bash */sh */bash") && words.at(1).among("-c -lc") {
    for word in words.at(2).split() {
        if word.among(clients) { runs_shell(words[2]); }
        if !word.contains("=") { break; }
    }
}
