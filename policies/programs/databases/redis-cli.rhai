//! redis-cli: reading commands fetch from the server; flushing destroys its data.
//! programs: redis-cli valkey-cli
//! inert: --help --version
//> trusted  redis-cli -p 6380 ping
//> never    redis-cli -h example.com ping
//> never    redis-cli get flushall
//> never    valkey-cli set key 1
//> ask      redis-cli -h example.com -n 2 FLUSHDB
//> ask      echo flushall | redis-cli
//> ask      redis-cli -s /run/redis.sock flushall
//> never    redis-cli -s /run/redis.sock ping
//> ask      redis-cli --scan | xargs redis-cli del
//> never    redis-cli del session:4
//> ask      redis-cli config get requirepass
//> trusted  redis-cli PING hello
let args = part.leading(`-h= -p= -n= -a|--pass= --user= -u|-s|-r|-i|--cacert|--cert|--key= --tls --raw --no-raw --json
    --no-auth-warning -c`);
ignores(args.rest);
let command = args.first.to_lower();
if command == "ping" && !args.has("-u") { return fetches(if args.has("-h") { args.value("-h") } else { "localhost" }); }
if command.among(`ping info dbsize keys scan exists type ttl pttl get mget strlen hget hmget hgetall hkeys hlen
    llen lrange scard smembers zcard zrange zscore xlen xrange`) {
    return fetches("redis");
}
opaque("may change the server");
// An unknown key with no prefix comes from a search, as in `--scan | xargs redis-cli del`.
if command.among("del unlink") && args.rest.some(|key| !known(key) && !key.contains(":")) { hazard("destroy-data"); }
if args.operands.joined(".").to_lower().among("config.get.requirepass config.get.masterauth") {
    hazard("reveal-secret");
}
for line in [command] + part.input.split("\n") {
    if line.terms().at(0).among("flushall flushdb") { hazard("destroy-data"); }
}
