brewery-beard-find:
  - old breakfasts
  - lost pencils
  - gravy
  - abandoned nests
brewery-ancestor:
  - Snorri
  - Big Gudrun
  - Other Olaf
  - Grim
brewery-grudge:
  - a borrowed ladle
  - a pony's name
  - the last dumpling
  - a wedding seat
  - a cough
