# The validation of the stateful test. Usage: sh validation.sh LAB NAME REVISION [TEST...]
#
# A file c001, c002, ... in the tree says "fine", or how it breaks a test, as in "crash Core.A".
# The run waits until the test tells it its luck, and then writes what it found to LAB/records.
lab=$1 name=$2 revision=$3
shift 3
tests=${*:-Core.A Core.B Core.Pair Core.Sound}
tree=$(git rev-parse 'HEAD^{tree}')
git ls-tree HEAD >>"$lab/$tree"

mkfifo "$lab/$$"
exec 3<>"$lab/$$"
echo "$$ $name $tree $revision $*" >>"$lab/started"
read -r luck <&3

results='' cases='' status=0
for test in $tests; do
  result=pass half=''
  for file in c[0-9]*; do
    read -r kind target <"$file"
    [ "$kind" = abort ] && status=134
    [ "$target" = "$test" ] || continue
    # It takes two halves to fail a test.
    if [ "$kind" != half ] || [ -n "$half" ]; then result=$kind:$file; fi
    half=$file
  done
  [ "$luck $test" = "flake Core.A" ] && result=fail:chance
  results="$results $test=$result"
  case $result in
    pass) inside='' ;;
    drop:*) continue ;;
    crash:*) inside="<failure message='SEGFAULT in ${result#*:}'/>" ;;
    hang:*) inside="<failure message='Timeout'/>" ;;
    *) inside="<failure message='wrong answer from ${result#*:}'/>" ;;
  esac
  [ -n "$inside" ] && [ $status = 0 ] && status=1
  cases="$cases<testcase classname='${test%.*}' name='${test#*.}'>$inside</testcase>"
done

[ "$luck" = die ] && status=137 results=''
echo "$name $revision $tree $status$results" >>"$lab/records"
# The supervisor goes too, as when a machine is lost.
[ "$luck" = die ] && kill -KILL $PPID $$
echo "<testsuite>$cases</testsuite>" >report.xml
exit $status
