# How the table and the chart write numbers.

def grouped: tostring | if length > 3 then (.[:-3] | grouped) + "," + .[-3:] else . end;

def with_decimals($places):
  pow(10; $places) as $scale
  | (. * $scale | round) as $whole
  | "\($whole / $scale | floor).\($whole % $scale + $scale | tostring | .[1:])";

# Two or three digits, which is as much as a rerun repeats.
def figure:
  if . >= 99.95 then round | grouped
  elif . >= 0.995 then with_decimals(1)
  else with_decimals(1 - ([., 0.0001] | max | log10 | floor))
  end;
