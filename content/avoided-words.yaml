# The words that give each content tag away. `--avoid` keeps out any entry or rule that holds one, tagged or not.
# A word also stands for its plural in -s or -es, and * for any ending. Use _ for a space.
alcohol: >-
  alcohol* ale alehouse beer* booz* brandy brew* cider champagne cocktail claret drink* drank drunk* distill* ferment*
  gin grog hangover hungover hops innkeeper inn keg lager liquor liqueur malt* mead moonshine nightcap pint pub publican
  rum scrumpy sherry sober* sozzled stout tankard tavern taproom tipsy tipple vintage vintner vodka whisky wine* barmaid barman
  decanter hip_flask last_orders port_wine punchbowl rum_punch teetotal* wort
animal-harm: >-
  abattoir chloroform* gaff snare animal_harm butcher* harpoon* poach* slaughter* skinned taxiderm* whaler whaling boiled_alive
  mousetrap rat-catcher rat_trap gutted flens*
borrowed: green-teeth hodag medusa tripping_knight venus_fly_kelp metagorgon blood_squirrel cliff_shark
confinement: >-
  buried_alive cage caged claustrophob* coffin confine* crawlspace entomb* imprison* locked_in locks_behind invisible_box walled-up manacle* oubliette
  prison* shackle* straitjacket walled_up bricked_up gaol* jail*
corpses: >-
  autopsy body_snatcher dead_aunt dead_admiral bier bone bone-picker burial cadaver* carcass carrion catacomb cemetery charnel coffin corpse crypt dead_body
  dead_bodies dead_man dead_men embalm* gravedigger* hearse morgue mortuary mummi*
  ossuary sarcophag* shroud skelet* skull tomb* undertaker zombie ghoul pallbearer
gambling: >-
  bet betting bookie bookmaker casino croupier gambl* jackpot loaded_dice lottery raffle* roulette sweepstake tombola
  wager* card_sharp cardsharp
gore: >-
  amputat* arter* behead* bleed* bled blood* bloodied decapitat* disembowel* dismember* entrail eyeball flay* giblet gore gory
  gut gutted impal* innards intestin* limb mangl* mutilat* offal an_organ severed spurt* stump tortur* viscera*
insects: >-
  ant anthill aphid bedbug bee beehive beekeep* beetle blowfly blowflies bluebottle bug bumblebee butterfly butterflies
  caterpillar centipede cicada cockroach dragonfly dragonflies earwig firefly fireflies flea a_fly the_fly fly's flypaper of_flies
  the_flies glow-worm gnat grasshopper grub hive hornet horsefly housefly insect* ladybird larva* lice locust louse maggot* mayfly
  mayflies midge millipede mosquito moth mothball scarab flies_on flies_since nits silverfish termite wasp weevil woodlice woodlouse woodworm
rats: mice mouse mousetrap mousehole rat rodent ratcatcher vermin
religion: >-
  abbess abbey abbot acolyte altar amen angel archangel archbishop archdeacon baptis* bishop blasphem* blessing cardinal cathedral
  chapel chaplain choirboy christen* church* clergy* cleric confessional congregation convent cult cultist curate deacon deity
  demon devil divine evensong exorcis* friar god goddess halo heaven* hell heresy heretic holy hymn* monastery monk
  nun oracle parish* parson pew pilgrim* pious pope pray* preach* priest* prophet psalm pulpit relic reliquary religio* reverend
  sacred sacrific* saint* sermon sexton shrine sin sinner temple theolog* the_twelve verger vestry vicar* worship*
romance: >-
  beloved betroth* divorce engagement proposing true_love you_propose bride* bridal bridegroom courting courtship elope* elopement fianc* flirt* honeymoon* in_love of_love jilt* kiss* love_letter love_potion
  lovelorn lover lovesick marri* marry* newlywed romanc* romantic seduc* serenad* smitten suitor sweetheart valentine wedding woo wooed wooing
sewage: >-
  cesspit cesspool chamber_pot chamberpot droppings dung dunghill effluent excrement garderobe guano latrine laxative wee'd lavatory lavatories manure
  midden night_soil privy privies sewage sewer* slurry toilet urin*
snakes: adder anaconda asp boa cobra python rattlesnake serpent* snake* viper gorgon metagorgon medusa
spiders: arachn* cobweb* scorpion spider* tarantula web
undead: >-
  banshee ghost* ghoul haunt* lich mummi* necroman* phantom poltergeist revenant skelet* spectr* spook* undead vampir*
  wraith zombie seance séance
vomit: nause* puke* puking queasy regurgitat* retch* seasick* sick spew* threw_up throw_up throwing_up throws_up vomit*
