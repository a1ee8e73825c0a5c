"""What is remembered between calls, and under which identity.

A key begins with the kind of its record. A record's time runs from its write, and reading does not extend it.

state       7 days    a reply's signatures and reasoning; on Responses, all of its items
call        7 days    the name, arguments and signature of a tool call
rounds      7 days    for a reply with hidden calls: all that the model wrote, and the hidden results
awaited     7 days    the hidden results that a reply on the server waits for
open-calls  7 days    the ids and names of the calls that a stored interaction or a running program ends in
paused      7 days    a Gemini reply that has paused, as far as it came
cut         7 days    where a conversation was cut, as hashes and counts
turn        1 hour    a request's size in tokens, its cut and its nudges
truncated   1 hour    that a history on the server has overflowed
prompt      1 hour    for `cache-miss`: a conversation's last request, as short hashes and sizes
window      7 days    a route's tokens per estimated token, and a stated window, which counts for 1 hour
lessons     24 hours  what a route has refused: rule names and details
guesses     24 hours  the guesses that have cured one conversation on a route
learned     24 hours  one conversation's lessons and window, each of which counts for 1 hour
refused     24 hours  that some conversation with this opening has a `learned` record
carries     14 days   whether a model sends state, and of what sort
"""
