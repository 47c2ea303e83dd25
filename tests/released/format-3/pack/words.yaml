# yaml-language-server: $schema=pack.schema.json
# Any other table is a plain list, and <leftover> draws from it. One entry remembers its draw.
leftover:
  - porridge
  - mashed swede
  - rice pudding
  - text: wedding cake
    weight: 2                      # twice as likely
