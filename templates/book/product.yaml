# A campaign in one volume, for `delvepress book`. page.html is run once for each `part`.
size: half
tagged: true
adventure: false
