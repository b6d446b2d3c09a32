/**
 * Common given names, without accents. One of these is a sign that a cell is a person. A name that
 * is not here counts for nothing either way. Those that are also everyday words are left out.
 */
export const GIVEN_NAMES: ReadonlySet<string> = new Set(
  `aaron abdul abigail adam adrian agnes agnieszka ahmed aisha alan albert alberto alejandro
  alessandro alex alexander alexandra alexandre alfie ali alice alicia alison amanda amelia amir amy
  ana anders andre andrea andreas andrew andrzej andy angela anita anja ann anna anne annie anthony
  antoine anton antonio arjun arthur astrid barbara barry beatriz becky ben benjamin bernard beth
  betty birgit bjorn bob brenda brian bruno callum camille carl carla carlos carmen carol caroline
  catherine charles charlie charlotte chiara chloe chris christian christine christopher claire clara
  claudia colin connor craig cristina cy daan dan daniel daniela danny darren dave david debbie
  deborah dee denise dennis derek di diana diane diego dieter dirk dominic donna doris dorothy dot
  eddie edward eleanor elena elisa elizabeth ella ellen ellie emil emily emma eric erik erin ethan
  eva eve ewa fatima felix femke fernando finn fiona francesca francesco francisco francois frank fred
  freya gabriel gareth gary gemma geoff george gerard gillian giovanni giulia giuseppe gordon graham
  greg gus hannah hans harriet harry hassan heather heike helen helena helmut henk henri henry holly
  hugh hugo ian ibrahim ida ines ingrid irene iris isaac isabel isabelle isla ivan ivy jack jackie
  jacob jacques jake jakub james jamie jan jane janet jason javier jean jeff jennifer jenny jens
  jeroen jess jessica jill jim jimmy jo joan joanna joao joe johan johanna johannes john jon jonas
  jonathan jorge joris jose josef joseph josh joshua juan judith judy julia julian julie julien
  jurgen karen karin karl katarzyna kate katherine kathy katie katrin keith kelly ken kevin kim kit
  klaus krzysztof lars laura lauren lea lena leo leon lewis liam lily linda lisa liz lorenzo lotte
  louis louise luca lucas lucia lucy luis lukas luke lynn magdalena manuel marc marco marek margaret
  maria marie marina mario mark markus marta martha martin martina mary mateo matt matteo matthew
  matthias max maya megan mehmet mia michael michel michelle mick miguel mike mohamed mohammed molly
  monica monika muhammad nadia nancy natalia natalie nathalie nathan neil nick nicola nicolas nicole
  nigel nina noah nora olga oliver olivia olivier omar oscar owen pablo pam paolo pat patricia patrick
  paul paula pauline pavel pawel pedro pete peter petra phil philip philippe pierre pieter piotr priya
  rachel rafael rahul raj raul ray rebecca ricardo richard rita rob robert roberto robin roger ron
  rosa rosie roy ruth ryan sabine sally sam samantha samuel sandra sanne sara sarah scott sean
  sebastian sergio sharon sheila silvia simon simone sofia sophia sophie stefan stephanie stephen
  steve steven stuart sue susan susanne sven sylvie ted teresa terry theo thomas tim tina tobias toby
  tom tomas tomasz tony tracy trevor ursula uwe valerie vera vicky victor vincent walter wei wendy
  werner willem william wolfgang yann yusuf yves zoe`.split(/\s+/),
);
