//! container:command: finds a database client in a command for a container. Its paths are not this machine's.
//! programs: container:command
//> never    docker exec web rm -rf /app/cache
//> never    docker exec web grep psql 'drop table'
//> ask      docker exec db sh -c 'psql -U app -c "TRUNCATE users"'
//> ask      docker exec -u postgres postgres dropdb app
//> ask      docker exec mysql mysql -e 'drop database shop'
//> ask      echo 'DROP TABLE users;' | docker exec -i db psql
//> ask      docker exec db pg_restore --clean -d app dump.bin
opaque("runs a command in a container");
let clients = `psql mysql mariadb mysqladmin dropdb redis-cli valkey-cli mongosh mongo clickhouse-client pg_restore
    mongorestore`;
let words = part.leading(`-i -t -T -d --rm -e|--env= --env-file= -u|--user= -w|--workdir= -v|--volume= -p|--publish=
    --name= --network= --platform= --index=`).rest;
if words.at(0).among(clients) {
    delegate(words[0], words.from(1));
} else if words.at(0).among("sh bash */sh */bash") && words.at(1).among("-c -lc") {
    for word in words.at(2).split() {
        if word.among(clients) { runs_shell(words[2]); }
        if !word.contains("=") { break; }
    }
}
