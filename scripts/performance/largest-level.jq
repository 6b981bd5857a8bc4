# A level at every limit: 8,192 by 1,024 cells, 65,536 entities and 1,000,000 hens.
# Floors are eight rows apart, with heaps all along them.
def heaps: 65534;
{
  tiles: [range(1024) | if . % 8 == 7 then "#" else "." end * 8192],
  entities: [
    {type: "leader", x: 1, y: 6},
    {type: "coop", x: 8191, y: 6},
    (range(heaps) | {type: "hen", x: (8 + . % 512 * 16), y: (6 + (. / 512 | floor) * 8),
                     count: ((999999 + .) / heaps | floor)})
  ]
}
